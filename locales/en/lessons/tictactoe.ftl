### The words for src/teacher/courses/tictactoe.txt.

tictactoe-course-never-lose = Never lose

tictactoe-win-and-block-title = Win and block
tictactoe-win-and-block-1-prompt = You are ○. Two in a line with the third cell empty is a threat. Complete your line.
tictactoe-win-and-block-1-moral = Three in a line wins: across, down or on a diagonal.
tictactoe-win-and-block-2-prompt = Now × has a threat. Block it.
tictactoe-win-and-block-2-moral = Any other move would have lost. A threat can be a gap between two pieces.
tictactoe-win-and-block-3-prompt = Both sides have a threat, and it’s your move. Which comes first?
tictactoe-win-and-block-3-moral = If you can win now, there is no need to block.
tictactoe-win-and-block-4-prompt = This time you are ×. Can you win now? If not, can ○?
tictactoe-win-and-block-4-moral = Ask those two questions before every move: can I win, and must I block?

tictactoe-fork-title = The fork
tictactoe-fork-1-prompt = You are ○. One threat is easy to block, so make two with one move. That is a fork.
tictactoe-fork-1-moral = × can block only one threat, and you win with the other.
tictactoe-fork-2-prompt = Block, and look at what else the same move does.
tictactoe-fork-2-moral = One move stopped × and made a fork.
tictactoe-fork-3-prompt = No marks this time. Find the fork.
tictactoe-fork-3-moral = Look for the cell where two lines cross, each with one ○ and no ×.
tictactoe-fork-4-prompt = Look one move further. Make a threat that × must block, and then fork.
tictactoe-fork-4-moral = A threat tells you where × will play, so you can plan your next move.

tictactoe-answer-the-centre-title = Answering the centre
tictactoe-answer-the-centre-1-prompt = You are ×, and ○ has started in the centre. Corner or edge?
tictactoe-answer-the-centre-1-moral = Answer the centre with a corner. Every edge loses.
tictactoe-answer-the-centre-2-prompt = See why. Now you are ○, and × has answered on an edge. Win the game.
tictactoe-answer-the-centre-2-moral = After an edge, ○ can make a threat and follow it with a fork.
tictactoe-answer-the-centre-3-prompt = You are × again. ○ has no threat yet, but this is a trap. Find a safe move.
tictactoe-answer-the-centre-3-moral = Take another corner. An edge here lets ○ fork.
tictactoe-answer-the-centre-4-prompt = You are ×. Play the whole game without losing.
tictactoe-answer-the-centre-4-moral = Against the centre: take a corner, block each threat, and watch for a fork.

tictactoe-answer-a-corner-title = Answering a corner
tictactoe-answer-a-corner-1-prompt = You are ×, and ○ has started in a corner. Only one answer is safe.
tictactoe-answer-a-corner-1-moral = Answer a corner with the centre. Everything else loses.
tictactoe-answer-a-corner-2-prompt = Now you are ○, with opposite corners. × took a corner too, and fell into a trap.
tictactoe-answer-a-corner-2-moral = You had to block in the last corner, and that made a fork.
tictactoe-answer-a-corner-3-prompt = You are ×, facing the same trap. How do you get out?
tictactoe-answer-a-corner-3-moral = Against opposite corners, play an edge. It makes a threat, and ○’s block is no fork.
tictactoe-answer-a-corner-4-prompt = You are ×. ○ has a corner and a far edge. Where would it fork?
tictactoe-answer-a-corner-4-moral = ○ wanted the corner where its two lines meet. Take that corner, or spoil one of the lines.

tictactoe-answer-an-edge-title = Answering an edge
tictactoe-answer-an-edge-1-prompt = You are ×, and ○ has started on an edge. Half of your moves are safe.
tictactoe-answer-an-edge-1-moral = The centre is the easy one to remember. The corners next to ○ and the opposite edge are safe too.
tictactoe-answer-an-edge-2-prompt = Now you are ○, and × has answered in a far corner. Make it pay.
tictactoe-answer-an-edge-2-moral = First a threat, then a fork. The far corners don’t hold against an edge.
tictactoe-answer-an-edge-3-prompt = You are ×, with the centre. ○ has two edges. Stop the fork before it comes.
tictactoe-answer-an-edge-3-moral = ○ wanted the corner between its edges. Any corner next to a ○ stops that fork.
tictactoe-answer-an-edge-4-prompt = You are ×. ○ has taken opposite edges, which is a mistake. Win the game!
tictactoe-answer-an-edge-4-moral = The second player can win too, once the first slips.

tictactoe-whole-games-title = Whole games
tictactoe-whole-games-1-prompt = You are ○ and go first. Play a whole game without losing.
tictactoe-whole-games-1-moral = With best play on both sides, tic-tac-toe is a draw.
tictactoe-whole-games-2-prompt = You are ×, against a corner. Watch out for the trap.
tictactoe-whole-games-2-moral = A corner calls for the centre, and opposite corners call for an edge.
tictactoe-whole-games-3-prompt = You are ×, and you answered the centre with a corner. Hold on to the end.
tictactoe-whole-games-3-moral = When ○ has the centre and the corner opposite yours, take another corner.
tictactoe-whole-games-4-prompt = You are ×, against an edge. Don’t lose.
tictactoe-whole-games-4-moral = Win if you can, block if you must, and look out for forks.
tictactoe-whole-games-5-prompt = One last game as ○, against Perfect. Start wherever you like.
tictactoe-whole-games-5-moral = A draw is the most that anyone can get from Perfect. Well played!
