### The words for src/teacher/courses/popout.txt.

popout-course-rules = The rules

popout-how-to-play-title = How to play
popout-how-to-play-1-prompt = You are ○. Instead of dropping a piece, you may pop your own from the bottom row. Press the green button under column 5.
popout-how-to-play-1-moral = The whole column fell by one row, and that made your line.
popout-how-to-play-2-prompt = Here a pop makes your line, but it makes one for × too. Try it.
popout-how-to-play-2-moral = If a pop makes lines for both, whoever popped wins. If it makes only the other side’s, they do.
popout-how-to-play-3-prompt = Prepare a pop. Drop a piece in column 5, and then look for the column that should fall.
popout-how-to-play-3-moral = A piece one row above the gap in your line is a threat too, if you own the bottom of that column.
popout-how-to-play-4-prompt = Now on your own: drop one piece, and then win with a pop.
popout-how-to-play-4-moral = That is all of it. A position that comes up three times is a draw, and on a full board you may pop or take the draw.
