// A right game for two, which clears the screen and waits for a key, as games from Visual Studio do.

string[] lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
char[] board = [.. "........."];
string result = "A draw";

Console.WriteLine("Press any key to start.");
Console.ReadKey(true);
Console.SetCursorPosition(0, Console.CursorTop);
for (int turn = 0; turn < 9; turn++)
{
    char mark = "XO"[turn % 2];
    int cell;
    do
    {
        Console.Write($"{mark}, pick a cell (1-9): ");
        cell = int.Parse(Console.ReadLine()!) - 1;
    } while (board[cell] != '.');
    board[cell] = mark;
    Console.Clear();
    foreach (char[] row in board.Chunk(3))
    {
        Console.WriteLine(string.Join(" | ", row));
    }
    if (lines.Any(line => line.All(place => board[place - '0'] == mark)))
    {
        result = $"{mark} wins";
        break;
    }
}
Console.WriteLine(result);
Console.ReadKey();
