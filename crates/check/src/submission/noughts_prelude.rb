# frozen_string_literal: true

# Makes a game's pauses a hundred times shorter, since the checker plays it many times.
module Kernel
  alias full_sleep sleep

  def sleep(*seconds)
    full_sleep(*seconds.map { |time| time / 100.0 })
  end
  module_function :full_sleep, :sleep
end

# Students often leave in the line that loads a debugger, which a finished game does not use.
$LOADED_FEATURES.push('pry.rb', 'pry-byebug.rb', 'byebug.rb')
