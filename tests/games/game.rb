# frozen_string_literal: true

# A right game for two, which pauses after every move.

LINES = %w[012 345 678 036 147 258 048 246].freeze

def read_cell(board, mark)
  loop do
    print "#{mark}, pick a cell (1-9): "
    cell = gets.to_i - 1
    return cell if cell.between?(0, 8) && board[cell] == '.'
  end
end

board = Array.new(9, '.')
%w[X O].cycle.first(9).each do |mark|
  board[read_cell(board, mark)] = mark
  sleep 1
  board.each_slice(3) { |row| puts row.join(' | ') }
  abort "#{mark} wins" if LINES.any? { |line| line.chars.all? { |cell| board[cell.to_i] == mark } }
end
puts 'A draw'
