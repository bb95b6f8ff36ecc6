### The words for src/teacher/courses/ultimate.txt.

ultimate-course-rules = The rules

ultimate-how-to-play-title = How to play
ultimate-how-to-play-1-prompt = You are ○. Play in a shaded board. Where your cell lies in its small board picks the board for ×, and × picks yours.
ultimate-how-to-play-1-moral = A top left cell sends the other side to the top left board, and so on.
ultimate-how-to-play-2-prompt = Three in a line wins a small board, and you have won two. Win the one between them.
ultimate-how-to-play-2-moral = Three small boards in a line win the game: across, down or on a diagonal.
ultimate-how-to-play-3-prompt = × has sent you to a board that is already won, so you may play in any open one. Win the game.
ultimate-how-to-play-3-moral = A board that is won or full gives a free choice, so think twice before you send anyone there.
ultimate-how-to-play-4-prompt = Now × is one cell from winning the game. Find a move after which it can’t play there.
ultimate-how-to-play-4-moral = Before each move, look at the board that it sends to. If every board closes with no line, it is a draw.
