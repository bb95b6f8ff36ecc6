### The words for src/teacher/courses/vanishing.txt.

vanishing-course-rules = ルール

vanishing-how-to-play-title = 遊び方
vanishing-how-to-play-1-prompt = あなたは○で、印は3つです。一番薄い印は置くと消えます。残りの2つでそろえましょう。
vanishing-how-to-play-1-moral = 新しい印を置くと、一番古い印が消えます。古い印では、そろいません。
vanishing-how-to-play-2-prompt = ×のリーチは二つに見えますが、薄い印は次に消えます。本物のリーチを止めましょう。
vanishing-how-to-play-2-moral = リーチになるのは、新しい2つの印だけです。
vanishing-how-to-play-3-prompt = 薄い×と一列になるように置きましょう。×は、まだ印のあるマスには置けません。
vanishing-how-to-play-3-moral = マスが空くのは×の手のあとなので、止められません。これが基本の勝ち方です。
vanishing-how-to-play-4-prompt = 先手は辺の中央から始めれば必ず勝てます。番号のついた手を打っていきましょう。
vanishing-how-to-play-4-moral = 初手から勝ち切りました。同じ局面が3回現れたときは引き分けです。
