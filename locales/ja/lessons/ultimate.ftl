### The words for src/teacher/courses/ultimate.txt.

ultimate-course-rules = ルール

ultimate-how-to-play-title = 遊び方
ultimate-how-to-play-1-prompt = あなたは○です。色のついた盤に置きましょう。盤の中の位置で、相手の置く盤が決まります。
ultimate-how-to-play-1-moral = 左上のマスに置けば、相手は左上の盤に置きます。ほかのマスも同じです。
ultimate-how-to-play-2-prompt = 小さな盤は3つ並べると取れます。すでに2つ取っています。間の盤を取りましょう。
ultimate-how-to-play-2-moral = 小さな盤を縦、横、斜めのどれかに3つ並べて取れば勝ちです。
ultimate-how-to-play-3-prompt = ×は決着のついた盤へあなたを送りました。どの盤に置いても構いません。勝ちましょう。
ultimate-how-to-play-3-moral = 決着のついた盤や満杯の盤へ送ると、相手は好きな盤を選べます。
ultimate-how-to-play-4-prompt = ×はあと1マスで勝ちです。×がそこに置けなくなる手を探しましょう。
ultimate-how-to-play-4-moral = 置く前に、送り先の盤を見ましょう。並ばずに全部の盤が終われば引き分けです。
