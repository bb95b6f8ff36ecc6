### The words for src/teacher/courses/popout.txt.

popout-course-rules = ルール

popout-how-to-play-title = 遊び方
popout-how-to-play-1-prompt = あなたは○です。落とすかわりに、一番下の自分の駒を抜けます。5の列の下の緑のボタンを押しましょう。
popout-how-to-play-1-moral = 列全体が1段落ちて、4つ並びました。
popout-how-to-play-2-prompt = ここで抜くと、あなたも×もそろいます。抜いてみましょう。
popout-how-to-play-2-moral = 両方がそろったら、抜いた側の勝ちです。相手だけがそろったら、相手の勝ちです。
popout-how-to-play-3-prompt = 抜く準備をします。5の列に落としてから、どの列を落とせばよいか考えましょう。
popout-how-to-play-3-moral = 一番下が自分の駒なら、並びの1段上にある駒もリーチになります。
popout-how-to-play-4-prompt = 今度は自分で。1つ落としてから、抜いて勝ちましょう。
popout-how-to-play-4-moral = 同じ局面が3回現れたら引き分けです。盤が埋まったら、抜くか引き分けを選びます。
