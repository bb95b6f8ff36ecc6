### The words for src/teacher/courses/four.txt.

four-course-plans = From threats to plans

four-threats-title = Threats
four-threats-1-prompt = You are ○. A threat is an empty cell that would complete four in a row. Drop a piece into yours.
four-threats-1-moral = Four in a row wins: across, up or, as here, on a diagonal.
four-threats-2-prompt = Now × has a threat. Block it.
four-threats-2-moral = Any other move would have lost. Check for × threats before every move.
four-threats-3-prompt = No marks this time. Where would × win?
four-threats-3-moral = That was a gap in a diagonal, which is easy to miss.
four-threats-4-prompt = Both sides have a threat. What comes first?
four-threats-4-moral = If you can win now, there is no need to block.

four-double-threat-title = The double threat
four-double-threat-1-prompt = Make three in the bottom row, with room at both ends.
four-double-threat-1-moral = An open three on the bottom row is a double threat: × can block only one end.
four-double-threat-2-prompt = Now you are ×, and ○ is trying the same trick. Stop it in time.
four-double-threat-2-moral = When two stand on the bottom row with room on both sides, play right next to them.
four-double-threat-3-prompt = You are ○ again. The same trick works higher up.
four-double-threat-3-moral = It works when both ends can be played right away.
four-double-threat-4-prompt = Two threats needn’t share a line. Find the move that makes both.
four-double-threat-4-moral = One piece can work in two directions: here, up and on a diagonal.

four-poisoned-cells-title = Poisoned cells
four-poisoned-cells-1-prompt = × has a threat that it can’t reach yet. Make a move that doesn’t help it.
four-poisoned-cells-1-moral = The cell under a × threat is poisoned: play there, and × wins on top.
four-poisoned-cells-2-prompt = No marks now. One column loses at once. Play any other.
four-poisoned-cells-2-moral = Column 2 was poisoned. Before you drop a piece, look at the cell above it.
four-poisoned-cells-3-prompt = Now the threat is yours. Make a move that keeps your win.
four-poisoned-cells-3-moral = Playing under your own threat would let × block it. While it waits, × can’t use column 5.
four-poisoned-cells-4-prompt = Few safe moves are left. Make sure that × runs out of them first.
four-poisoned-cells-4-moral = Nobody may pass. A side with only poisoned cells left has to play one.

four-stacked-threats-title = Stacked threats
four-stacked-threats-1-prompt = Make a 7: three across, joined to three on a diagonal. Then fill the column beside it.
four-stacked-threats-1-moral = The 7 makes two threats, one on top of the other. Blocking the lower gives you the upper.
four-stacked-threats-2-prompt = Other shapes work too. Find the move that stacks two threats in column 6.
four-stacked-threats-2-moral = ×’s block is the very piece that you need to stand on.
four-stacked-threats-3-prompt = No marks now. Stack two threats, and cash them in.
four-stacked-threats-3-moral = With stacked threats you needn’t wait: you can fill the column yourself.

four-forcing-lines-title = Forcing lines
four-forcing-lines-1-prompt = A threat that can be played forces × to block. Follow the numbers, with a threat at every move.
four-forcing-lines-1-moral = In a forcing line × never has a free move, so you can see all the way to the end.
four-forcing-lines-2-prompt = Make × block in a place that gives you a step up.
four-forcing-lines-2-moral = Before you make a threat, picture the block and the cell that it opens above.
four-forcing-lines-3-prompt = × has a threat in column 5. Could you make × play under it?
four-forcing-lines-3-moral = × had to block under its own threat. That gave you the cell, and a double threat with it.

four-follow-up-title = Follow-up and even rows
four-follow-up-1-prompt = You are ×, the second player. Answer each move right on top of it. This is follow-up.
four-follow-up-1-moral = Count rows from 1 at the bottom. Follow-up gives × the even rows, and its threat was in row 4.
four-follow-up-2-prompt = You are ×. ○ has three threats, but look at their rows. Its last move was in column 2.
four-follow-up-2-moral = All three were in even rows, and follow-up takes those cells before ○ can.
four-follow-up-3-prompt = You are ×, with no marks. Leave every column at an even height, and keep it that way.
four-follow-up-3-moral = Follow-up wins when the even rows give you a line and the odd rows give ○ none.
four-follow-up-4-prompt = You are ×. Find the one move that sets up a win by follow-up.
four-follow-up-4-moral = Now you have two threats in row 2. As the second player, aim for threats in even rows.

four-odd-threat-title = The odd threat
four-odd-threat-1-prompt = You are ○, with a threat in row 5, an odd row. Follow the marks, and don’t play under it.
four-odd-threat-1-moral = That is why an odd threat wins: if the other columns fill up, × is the one who must play under it.
four-odd-threat-2-prompt = Your odd threat is in column 7. Answer ×’s move in column 2, and keep following up, but never right under your threat.
four-odd-threat-2-moral = An odd threat can wait. Your job is to stop ×’s lines until its safe moves run out.
four-odd-threat-3-prompt = You have no threat yet. Make one in an odd row, and win with it.
four-odd-threat-3-moral = The first player aims for threats in odd rows, and the second for even rows.

four-mixed-test-title = A mixed test
four-mixed-test-1-prompt = No marks and no clues. You are ○: find the win.
four-mixed-test-1-moral = A double threat: filling the gap made an open three.
four-mixed-test-2-prompt = Only one move wins. Which?
four-mixed-test-2-moral = Column 6 stacked two threats in column 5.
four-mixed-test-3-prompt = Stay in the game.
four-mixed-test-3-moral = × had a threat on a diagonal. Plans come after blocks.
four-mixed-test-4-prompt = Both sides have threats waiting. Strike first.
four-mixed-test-4-moral = Column 2 starts a forcing line: × has to block under its own threat.
four-mixed-test-5-prompt = Think about how the board will fill up. Which move wins?
four-mixed-test-5-moral = That makes two odd threats in column 7, with no × threat under them.

four-course-beat-perfect = Beat Perfect

four-beat-opening-title = The first three moves
four-beat-opening-1-prompt = The first player can beat even Perfect, but a single slip can undo it. Only one first move wins.
four-beat-opening-1-moral = Start in the centre. Every other column throws the win away.
four-beat-opening-2-prompt = Perfect answers on top. Stay in the centre.
four-beat-opening-2-moral = Both moves were the only win. You hold rows 1, 3 and 5 of the centre: all the odd ones.
four-beat-opening-3-prompt = Now all three moves from memory.
four-beat-opening-3-moral = From here Perfect may play any column, as all seven hold out equally long. The next lessons take them in turn.

four-beat-centre-title = × fills the centre
four-beat-centre-1-prompt = × has taken the top of the centre. Force a block on the bottom row, then climb column 5 to build a diagonal.
four-beat-centre-1-moral = This line makes an odd threat in column 6, row 5. Its mirror image, starting in column 5, wins too.
four-beat-centre-2-prompt = Climb column 3 to row 5. Block ×’s two threats as they come, then add to row 5.
four-beat-centre-2-moral = This line adds a second odd threat, in column 1.
four-beat-centre-3-prompt = Now the whole line from memory.
four-beat-centre-3-moral = Remember the shape: first the diagonal, then three in row 5.
four-beat-centre-4-prompt = The plan stands. Follow the marks, and let × run out of safe moves.
four-beat-centre-4-moral = That is a win against best play. Perfect has other replies that are just as stubborn, so let’s see some.

four-beat-centre-more-title = The centre: other replies
four-beat-centre-more-1-prompt = This time × answers your column 5 with column 2. Build the same diagonal.
four-beat-centre-more-1-moral = This line reaches the position that you know, in another order.
four-beat-centre-more-2-prompt = Here × switches to column 2 one move later. Complete the diagonal.
four-beat-centre-more-2-moral = This line leads to the same position too. Learn the cells that you need, and the order is easier to find.
four-beat-centre-more-3-prompt = Now × tries column 1. Carry on as before: column 3, then the two blocks.
four-beat-centre-more-3-moral = In this line too, your odd threat waits in column 6.
four-beat-centre-more-4-prompt = The last line again, from memory.
four-beat-centre-more-4-moral = Whichever of these × tries, your diagonal aims at column 6, row 5.

four-beat-column-2-title = × plays column 2 or 6
four-beat-column-2-1-prompt = × has played column 2. Play on top of it, and keep climbing that column to row 5.
four-beat-column-2-1-moral = Your first two moves in column 2 are the only wins. A third there gives you two pieces in row 5.
four-beat-column-2-2-prompt = Now climb column 3, to fill the gap in row 5.
four-beat-column-2-2-moral = This line makes three in row 5, with an odd threat at each end.
four-beat-column-2-3-prompt = Now the whole line from memory.
four-beat-column-2-3-moral = Three in the centre, three in column 2, three in column 3: that is the line.
four-beat-column-2-4-prompt = The plan stands. Follow the marks, and don’t play under your odd threat.
four-beat-column-2-4-moral = Once the plan stands, there is nothing more to learn by heart.
four-beat-column-2-5-prompt = This time × has played column 6. Play the mirror image of your line.
four-beat-column-2-5-moral = In the mirror, columns 2 and 3 become 6 and 5.

four-beat-column-2-more-title = Column 2: other replies
four-beat-column-2-more-1-prompt = Perfect may answer your next move in column 4 or 6, as well as 7. First column 4: keep to your plan.
four-beat-column-2-more-1-moral = This line reaches the same three in row 5.
four-beat-column-2-more-2-prompt = Play column 2 again. If × answers in column 6, take care: play there twice before you go back.
four-beat-column-2-more-2-moral = Both moves in column 6 are the only wins. Going straight on in column 2 would throw the win away.
four-beat-column-2-more-3-prompt = The same from memory. Then climb column 3, as you did before.
four-beat-column-2-more-3-moral = After the detour, the line ends in the same three in row 5.
four-beat-column-2-more-4-prompt = Follow the marks to the win.
four-beat-column-2-more-4-moral = Perfect has still more ways to hold out. When it leaves your line, think about row 5.

four-beat-column-3-title = × plays column 3 or 5
four-beat-column-3-1-prompt = × has played column 3. Go the other way along the bottom row, force a block, and play on top of it.
four-beat-column-3-1-moral = In this line × has to start column 5, and you get its second row.
four-beat-column-3-2-prompt = Keep climbing column 5, up to row 5. Then turn to column 3.
four-beat-column-3-2-moral = This line gives you two side by side in row 5, and column 3 is ready for the third.
four-beat-column-3-3-prompt = Now the whole line from memory.
four-beat-column-3-3-moral = The line after the centre: columns 6 and 7, three times column 5, then column 3.
four-beat-column-3-4-prompt = Block in column 3, and the plan stands. Then follow the marks, and stay out from under ×’s threat.
four-beat-column-3-4-moral = Your block also made three in row 5, with an odd threat in column 2.
four-beat-column-3-5-prompt = This time × has played column 5. Here is the mirror image of your line.
four-beat-column-3-5-moral = In the mirror, the line goes 2, 1, three times 3, then 5.

four-beat-column-3-more-title = Column 3: the other reply
four-beat-column-3-more-1-prompt = Perfect may also answer column 6 with column 7. Then climb column 6.
four-beat-column-3-more-1-moral = This line takes rows 2 and 4 of column 6, for lines that run through the centre.
four-beat-column-3-more-2-prompt = Play column 3 twice, then column 6 again. Both aim at column 5.
four-beat-column-3-more-2-moral = This line makes two threats in column 5, so × can’t start that column.
four-beat-column-3-more-3-prompt = Now the whole line from memory.
four-beat-column-3-more-3-moral = Three times column 6, twice column 3, and column 6 again: that is the line.
four-beat-column-3-more-4-prompt = The plan stands. Take each marked cell as soon as you can, and never play under one.
four-beat-column-3-more-4-moral = Follow-up can win for the first player too. If × starts in column 5, mirror all of this.

four-beat-edge-title = × plays column 1 or 7
four-beat-edge-1-prompt = × has played column 1. Play column 5, and when × steps in beside it, climb column 6.
four-beat-edge-1-moral = After column 5, Perfect always plays column 6, and on top of it is your only win.
four-beat-edge-2-prompt = × has started column 2, and you know this one: climb column 2, then column 3.
four-beat-edge-2-moral = Once more, the line ends with three in row 5.
four-beat-edge-3-prompt = Now the whole line from memory.
four-beat-edge-3-moral = The line after the centre: column 5, twice 6, three times 2, three times 3.
four-beat-edge-4-prompt = The plan stands. Follow the marks to the win.
four-beat-edge-4-moral = Different openings can lead to the same odd threats.
four-beat-edge-5-prompt = This time × has played column 7. Start the mirror image of your line.
four-beat-edge-5-moral = In the mirror, the line goes 3 and twice 2. Columns 6 and 5 come next.

four-beat-edge-more-title = Column 1: other replies
four-beat-edge-more-1-prompt = Perfect may answer your next move in column 4 or 1, as well as 2. First column 4: climb column 6 to row 5, then play column 3.
four-beat-edge-more-1-moral = After this line, a plan is only one move away.
four-beat-edge-more-2-prompt = The same line from memory.
four-beat-edge-more-2-moral = Twice column 6, then column 3: that is the line.
four-beat-edge-more-3-prompt = Follow the marks. Two joined dots are a pair: when × takes one of those cells, take the other.
four-beat-edge-more-3-moral = You always get one cell of a pair, so × can’t make a line that needs both.
four-beat-edge-more-4-prompt = Now × answers in column 1. Fill the centre, then answer on top in columns 2 and 1.
four-beat-edge-more-4-moral = This line holds × on the left, and then starts up column 3 towards row 5.
four-beat-edge-more-5-prompt = The same line from memory.
four-beat-edge-more-5-moral = You are still winning. Perfect has more replies than any course can show, so next come whole games.

four-beat-whole-games-title = Whole games
four-beat-whole-games-1-prompt = Now × picks any of its best moves, as Perfect does, so it may leave your lines. Win from column 2.
four-beat-whole-games-1-moral = When the line runs out, look for a threat in an odd row.
four-beat-whole-games-2-prompt = × has played column 5. Win from here.
four-beat-whole-games-2-moral = Every line that you learn is two lines, with its mirror image.
four-beat-whole-games-3-prompt = × has played column 1. Win from here.
four-beat-whole-games-3-moral = Before each move, check ×’s threats and the cell above yours.
four-beat-whole-games-4-prompt = × has filled the centre. Win from here.
four-beat-whole-games-4-moral = Only one step is left: the whole game.
four-beat-whole-games-5-prompt = The empty board, and a perfect opponent. Take your time.
four-beat-whole-games-5-moral = You won against perfect defence. Now go and beat Perfect in a real game!
