### The words for src/teacher/courses/five.txt.

five-course-chains = 三と四から追い詰めまで

five-fours-title = 四
five-fours-1-prompt = あなたは○です。あと一つで五つ並ぶ形を「四」といいます。五つ並べましょう。
five-fours-1-moral = 縦、横、斜めのどれかに五つ並べば勝ちです。
five-fours-2-prompt = 今度は×の四です。止めましょう。
five-fours-2-moral = 自分が五つ並ぶとき以外、四はすぐに止めなければなりません。
five-fours-3-prompt = 今度は印なしです。自分の三つを伸ばしたいところですが、まず×を見ましょう。
five-fours-3-moral = 間が空いていても四です。同じようにすぐ止めましょう。
five-fours-4-prompt = ×の四がありますが、あなたの番です。自分の石もよく見ましょう。
five-fours-4-moral = 自分が五つ並ぶなら、止める必要はありません。

five-open-three-title = 三
five-open-three-1-prompt = 両端に余裕のある三つの並びを「三」といいます。四に伸ばして、五つ並べましょう。
five-open-three-1-moral = 両端が空いた四は、止まらない四です。×は片方しか止められません。
five-open-three-2-prompt = 間が一つ空いた三もあります。見つけて、止まらない四にしましょう。
five-open-three-2-moral = 間の空いた三は「飛び三」です。間を埋めると、止まらない四になります。
five-open-three-3-prompt = 今度は×の三です。伸びる前に止めましょう。
five-open-three-3-moral = 三はすぐ隣で止めます。止まらない四になってからでは間に合いません。
five-open-three-4-prompt = ×に見落としやすい形があります。見つけて止めましょう。
five-open-three-4-moral = 斜めの飛び三でした。ふつうの三と同じように、すぐ止めましょう。

five-four-three-title = 四三
five-four-three-1-prompt = ねらいが一つでは止められます。一手で四と三を同時に作りましょう。
five-four-three-1-moral = これが四三の力です。×が四を止める間に、三が止まらない四になります。
five-four-three-2-prompt = 今度は印なしです。四を作りながら、三もできる手を探しましょう。
five-four-three-2-moral = 四三の三は、飛び三でもかまいません。
five-four-three-3-prompt = 四三を探しましょう。間が空いた四もあることを忘れずに。
five-four-three-3-moral = 四の作り方を一つずつ試して、その石がほかに何と並ぶか見てみましょう。

five-double-three-title = 三三
five-double-three-1-prompt = 二本の並びが交わる点に打って、三を二つ同時に作りましょう。
five-double-three-1-moral = 三三は片方しか止められません。連珠では先手の禁じ手ですが、このルールでは打てます。
five-double-three-2-prompt = 今度は印なしです。自分の石が二つあって、まだ伸ばせる並びを二本探しましょう。
five-double-three-2-moral = 伸ばせる二つの並びが交わる点が、三三のねらい目です。
five-double-three-3-prompt = 三三を探しましょう。飛び三も三のうちです。
five-double-three-3-moral = 石は離れていても働きます。間の空いた並びにも目を向けましょう。
five-double-three-4-prompt = 今度は×があと一手で三三です。作らせないようにしましょう。
five-double-three-4-moral = ×のねらいは、並びが交わるi8でした。三ができる前から、こうした点に注意しましょう。

five-chain-of-fours-title = 四追い
five-chain-of-fours-1-prompt = 四を打てば、×の応手は一つだけです。番号の順に四を続けましょう。
five-chain-of-fours-1-moral = 四追いでは、打った石が次の四を助け、最後は止められなくなります。
five-chain-of-fours-2-prompt = 次に四三ができるような四を探しましょう。
five-chain-of-fours-2-moral = 四なら、×に止めさせながら石を増やせます。次につながるときに打ちましょう。
five-chain-of-fours-3-prompt = 今度は印なしです。四だけで勝てます。打つ前に最後まで読んでみましょう。
five-chain-of-fours-3-moral = 自分の石だけでなく、×が止める石も思い浮かべましょう。それがじゃまになることもあります。

five-threes-and-fours-title = 三と四の追い詰め
five-threes-and-fours-1-prompt = 三も放っておけないので、攻めをつなぐのに使えます。番号の順に打ちましょう。
five-threes-and-fours-1-moral = 攻めが続いている間、×には自分の形を作るひまがありません。
five-threes-and-fours-2-prompt = まず一つ攻めて、次に二つ同時にねらえる形を作りましょう。
five-threes-and-fours-2-moral = 三の止め方は一つではありません。どう止められても続く手順を選びましょう。
five-threes-and-fours-3-prompt = 三と四を組み合わせて、休まず攻めましょう。
five-threes-and-fours-3-moral = 四には止めるしかありませんが、三には四で反撃できます。×の四も確かめましょう。
five-threes-and-fours-4-prompt = 最後は、たった四つの石からの追い詰めです。じっくり考えましょう。
five-threes-and-fours-4-moral = 実戦でも、まず四、次に三、そして並びが交わる点を探しましょう。
