### The words for src/teacher/courses/vanishing.txt.

vanishing-course-rules = The rules

vanishing-how-to-play-title = How to play
vanishing-how-to-play-1-prompt = You are ○, and have all three of your marks. The faintest goes as you move, so make a line with the other two.
vanishing-how-to-play-1-moral = Your oldest mark went as your new one came. It can never be part of your next line.
vanishing-how-to-play-2-prompt = × seems to have two threats, but its faint mark goes with its next move. Block the real one.
vanishing-how-to-play-2-moral = Only a side’s two newest marks can make a threat.
vanishing-how-to-play-3-prompt = Line up with the faint ×. It is about to go, and × can’t play on a cell that still has a mark.
vanishing-how-to-play-3-moral = The cell opened just too late for × to block it. That is how most games are won.
vanishing-how-to-play-4-prompt = Whoever starts can always win, but only from the middle of an edge. Follow the faint numbered move.
vanishing-how-to-play-4-moral = You won from the first move. If a position comes up three times instead, the game is a draw.
