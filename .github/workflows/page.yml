# Publishes the page that a release has built. Set the repository's Pages source to GitHub Actions.
#
# This is a workflow of its own because by default only the main branch may deploy to Pages, and
# not a tag. A `workflow_run` counts as the main branch.
name: Publish the page

on:
  workflow_run:
    workflows: [Release]
    types: [completed]

permissions:
  actions: read
  pages: write
  id-token: write

concurrency: page

jobs:
  publish:
    # A pull request could bring a workflow of its own with the name Release.
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: page
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: page
      - id: deploy
        uses: actions/deploy-pages@v5
