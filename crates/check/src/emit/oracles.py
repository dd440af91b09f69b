"""Makes Dodona's judge compare output as `tictactoe check` does."""

from evaluation_utils import (  # type: ignore[import-not-found]
    ConvertedOracleContext,
    EvaluationResult,
)


def trimmed(context: ConvertedOracleContext) -> EvaluationResult:
    """The judge's own option trims only the end of a text."""
    actual: str = context.actual.replace("\r\n", "\n").replace("\r", "\n")
    return EvaluationResult(actual.strip() == context.expected.strip())


def anything(_context: ConvertedOracleContext) -> EvaluationResult:
    """Left alone, the judge fails a program that writes to standard error."""
    return EvaluationResult(True)
