### The words for src/teacher/courses/five.txt.

five-course-chains = From threes and fours to winning chains

five-fours-title = Fours
five-fours-1-prompt = You are ○. A line that needs just one more stone to make five is a four. Complete yours.
five-fours-1-moral = Five in a row wins: across, down or on a diagonal.
five-fours-2-prompt = Now × has a four. Block it.
five-fours-2-moral = Unless you can make five yourself, a four must be blocked at once.
five-fours-3-prompt = No marks now. Your three in a row is tempting, but look at × first.
five-fours-3-moral = A four can have a gap in it. It is just as urgent.
five-fours-4-prompt = × has a four, but it’s your move. Look at your own stones too.
five-fours-4-moral = If you can make five now, there is no need to block.

five-open-three-title = The open three
five-open-three-1-prompt = Three in a row with room at both ends is an open three. Make it four, and then five.
five-open-three-1-moral = A four with both ends free is an open four. × can block only one end.
five-open-three-2-prompt = An open three can have a gap. Find yours, and make an open four.
five-open-three-2-moral = Fill the gap in a broken three, and you have an open four.
five-open-three-3-prompt = Now × has an open three. Stop it before it grows.
five-open-three-3-moral = Block an open three right at one end. Once it is an open four, it is too late.
five-open-three-4-prompt = × has something that is easy to miss. Find it, and stop it.
five-open-three-4-moral = That was a broken three on a diagonal. Treat it like any open three.

five-four-three-title = The four-three
five-four-three-1-prompt = One threat at a time can be blocked. Make a four and an open three with one stone.
five-four-three-1-moral = In a four-three, × must block the four, and the three becomes an open four.
five-four-three-2-prompt = No marks now. Find a move that makes a four, and a three with it.
five-four-three-2-moral = The three in a four-three may be a broken one.
five-four-three-3-prompt = Find the four-three. Remember that a four can have a gap.
five-four-three-3-moral = Try each way to make a four, and see what else that stone lines up with.

five-double-three-title = The double three
five-double-three-1-prompt = Make two open threes with one stone, where your lines cross.
five-double-three-1-moral = × can stop only one three of a double three. Renju forbids it for the first player, but here it is allowed.
five-double-three-2-prompt = No marks now. Look for two lines that each have two of your stones, and room to grow.
five-double-three-2-moral = The point where two open twos cross is the place for a double three.
five-double-three-3-prompt = Find the double three. Broken threes count too.
five-double-three-3-moral = Stones needn’t touch to work together. Look along every line, across the gaps.
five-double-three-4-prompt = Now × is one move from a double three. Don’t let it happen.
five-double-three-4-moral = × was aiming at i8, where its lines cross. Watch such points before there is any three to block.

five-chain-of-fours-title = A chain of fours
five-chain-of-fours-1-prompt = Each four leaves × just one move. Follow the numbers, from one four to the next.
five-chain-of-fours-1-moral = In a chain of fours, each stone helps the next, until one four can’t be stopped.
five-chain-of-fours-2-prompt = Find a four that prepares a four-three.
five-chain-of-fours-2-moral = A four adds a stone while × can only block. Play it when that stone leads somewhere.
five-chain-of-fours-3-prompt = No marks now. There is a win by fours alone. Try to see it all before you start.
five-chain-of-fours-3-moral = Picture ×’s blocks as well as your own stones: they can get in your way.

five-threes-and-fours-title = A chain of threes and fours
five-threes-and-fours-1-prompt = An open three needs an answer too, so it can be a link in a chain. Follow the numbers.
five-threes-and-fours-1-moral = Keep making threats, and × has no time for plans of its own.
five-threes-and-fours-2-prompt = Start with a threat that prepares a double one.
five-threes-and-fours-2-moral = A three can be blocked in more than one place. A good chain works against each.
five-threes-and-fours-3-prompt = Mix threes and fours as you need them, and don’t let up.
five-threes-and-fours-3-moral = A four leaves × no choice. A three gives it time for a four of its own, so check for those.
five-threes-and-fours-4-prompt = One last chain, from just four stones. Take your time.
five-threes-and-fours-4-moral = In your own games, look for fours first, then threes, and for the points where they cross.
