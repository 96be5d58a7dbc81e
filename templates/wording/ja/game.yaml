# Japanese. Machine-translated, and awaiting a native speaker's review.

kind: "{size} {level}"
daily:
  title: "{date}の{kind}"
  description: "{date}の「ひとりにしてくれ」（{size}）をブラウザで遊べます。難易度は{level}です。"
  sizes: この日の問題
  more: この日の関連ページ
  day: この日の問題一覧
  sheet: 印刷（{paper}のPDF）
  answers: 答えと解き方
  no-script: 画面で遊ぶにはJavaScriptが必要です。この問題は、印刷して解くこともできます。
unlimited:
  title: 解き放題
  description: 好きなサイズと難易度で、新しい「ひとりにしてくれ」をいつでも遊べます。
  size: サイズ
  level: 難易度
  new: 新しい問題
  back: 前の問題に戻る
  back-short: 前の問題
  share: この問題を共有
  dealt: "{kind}の新しい問題です。"
  resumed: "{kind}の問題の続きです。"
  shared: 共有された{kind}の問題です。タイムは記録に残りません。
  met: 前に出た{kind}の問題です。タイムは記録に残りません。
  none-left: "{kind}の問題はひととおり出題しました。これは前に出た問題なので、タイムは記録に残りません。新しい問題は毎晩届きます。"
  none-loaded: "{kind}の新しい問題を読みこめませんでした。これは前に出た問題なので、タイムは記録に残りません。通信状況を確かめてください。"
  broken-link: リンクが途中で切れているか、壊れています。これは共有された問題ではありません。
  loading: 問題を読みこんでいます…
  failed: 問題を読みこめませんでした。通信状況を確かめて、「新しい問題」を押してください。
  no-script: 解き放題で遊ぶにはJavaScriptが必要です。
  printable: 今日の問題を印刷して解く

board:
  name: 「ひとりにしてくれ」の盤面、{size}
  square: "{row}行{column}列、{number}、{state}"
  states: {unmarked: 印なし, shaded: 黒マス, circled: 丸つき}
  wrong: "{square}、ルール違反"
  tried: "{square}、仮置き"
  repeats: "{square}、重複あり"
  changed: "{count}マスが変わりました。"
  circled: "{count}マスに丸をつけました。"

controls:
  name: 操作
  undo: 戻す
  redo: 進める
  restart: 最初から
  repeats: 重複
  hint: ヒント
  pause: 一時停止
  resume: 再開
  zoom: 拡大
  trial: 仮置き
  clock: タイム
  paused: 一時停止中
  share: 共有
  another: もう1問

status:
  welcome: マスをぬって、行や列の数字の重複をなくしましょう。マスを1回押すと黒マスになり、もう1回押すと丸（白マスの印）がつきます。
  welcome-circling: マスをぬって、行や列の数字の重複をなくしましょう。マスを1回押すと丸（白マスの印）がつき、もう1回押すと黒マスになります。
  restarted: 印をすべて消しました。「戻す」で元に戻せます。
  replay: 印をすべて消しました。2回目のタイムは記録に残りません。「戻す」で前の結果に戻せます。
  looked: 答えを見たため、今回のタイムは記録にも順位にも残りません。
  repeats-on: まだ重複している数字に下線を引きました。
  repeats-off: 重複の下線を消しました。
  unsaved: このブラウザでは途中の盤面を保存できません。ページを開いたままにしてください。
  not-loaded: ゲームを読みこめませんでした。通信状況を確かめて、ページを開き直してください。
  all-marked: すべてのマスに印がつきましたが、{line}でまだ{number}が重複しています。
  none-to-shade: もうぬれるマスがありませんが、{line}でまだ{number}が重複しています。
  broken:
    touch: 黒マスはタテヨコに連続してはいけません。
    repeat: 同じ行か列で、同じ数字2つに丸がついています。
    split: 盤面が分断されています。白マスはすべてつながっていなければなりません。

trial:
  keep: 確定
  drop: 取り消す
  under-way: 仮置き中です。点線の印は、まとめて確定するか取り消すかを選べます。
  kept: 仮置きの印を確定しました。
  dropped: 仮置きを取り消しました。最初に置いたのは、{square}の{number}です。
  over: 仮置きを終えました。
  lesson: 頭の中で追うのが難しいときは、ゲームの「仮置き」を押してください。そのあとの印は点線になり、まとめて確定するか取り消すかを選べます。

settings:
  title: 設定
  show-clock: タイムを表示する
  show-errors: ルール違反を赤で示す
  show-copies: 選んだ数字と重複するマスを光らせる
  circle-first: 1回目のタップで丸をつける
  theme: テーマ
  themes: {system: 端末の設定に合わせる, light: ライト, dark: ダーク}

hints:
  wrong-shaded: "{square}の{number}は黒マスではないので、印を消しました。"
  wrong-circled: "{square}の{number}は白マスではないので、丸を消しました。"
  beside: "{square}の{number}は、黒マスのとなりなので白マスです。"
  then: これで、重複する{square}の{number}は黒マスになります。
  learn: 解説：{rung}
  close: ヒントを閉じる
  wall: "{square}の{number}をぬると斜線の部分が分断されるので、ここは白マスです。"
  copy: "{other}の{number}が白マスなので、重複する{square}の{number}は黒マスです。"
  lit-stays: 色つきのマスから、{square}の{number}は白マスだとわかります。
  lit-shaded: 色つきのマスから、{square}の{number}は黒マスだとわかります。
  chain-stays: "{square}の{number}を黒マスと仮定して番号順にたどると、ルール違反が起こります。したがって、ここは白マスです。"
  chain-shaded: "{square}の{number}を白マスと仮定して番号順にたどると、ルール違反が起こります。したがって、ここは黒マスです。"
  bare: "{square}の{number}は黒マスです。"

win:
  solved: 完成！　タイム {time}
  hinted: 完成！　{time}（ヒント{count}回）
  best: 自己ベストです。
  placed: 自己{place}位のタイムです。
  expert: 達人の{time}を切りました。
  no-record: ヒントを使ったタイムは記録に残りません。
  looked: 答えを見たあとのタイムは記録に残りません。
  replay: 2回目のタイムは記録に残りません。
  repeat: 前に出た問題のタイムは記録に残りません。
  shared: 共有された問題のタイムは記録に残りません。

share:
  daily: "{title}｜{date}｜{kind}｜{result}"
  unlimited: "{title}｜{kind}｜{result}"
  clean: "{time}で完成（ヒントなし）"
  hinted: "{time}で完成（ヒント{count}回）"
  looked: "{time}で完成（答えを見たあと）"
  replay: "{time}で完成（解き直し）"
  copied: コピーしました。好きな場所に貼りつけてください。
  select: 選択されている文をコピーして共有してください。

records:
  title: あなたの記録
  best: 自己ベスト
  expert: 達人タイム
  streak: 連続日数
  longest-streak: 最長連続日数
  daily-total: 毎日の問題の完成数
  unlimited-total: 解き放題の完成数
  none: –
  fastest: "{kind}の上位タイム"
  place: 順位
  first-place: ベスト
  time: タイム
  date: 日付
  empty: "{kind}の問題をヒントなしで解くと、タイムが記録に残ります。"
  kept: 途中の盤面と記録は、このブラウザだけに保存されます。ほかの端末に移すときや控えを取るときは、書き出してください。
  safari: Safariでは、このサイトをホーム画面に追加しておかないと、1週間開かなかったときに消えることがあります。ホーム画面のアプリは空の状態で始まるので、先にここで書き出し、アプリで取りこんでください。
  export: 書き出す
  import: 取りこむ
  file: hitori-records.json
  imported: 盤面と記録を取りこみました。
  came-in:
    game: 盤面を{count}件追加しました。
    solved: 毎日の問題の完成記録を{count}件追加しました。
    times: 上位タイムに{count}件加わりました。
  damaged: 壊れていた{count}件は取りこんでいません。
  not-kept: このブラウザの保存領域がいっぱいか使えないため、すべては保存できませんでした。ファイルは残しておいてください。
  nothing-new: このブラウザには、そのファイルと同じか、もっと進んだ記録がすでにあります。
  empty-file: そのファイルには盤面も記録もないため、何も変更していません。
  not-ours: 記録を書き出したファイルではないため、何も変更していません。
  newer: このサイトの新しい版で書き出されたファイルのため、何も変更していません。

marks:
  tick: ✓
  solved: 完成
  begun: 途中
  count: "{solved}/{total}"
  some: "{total}問中{solved}問完成"
  all: 全問完成
  streak: "{count}日連続で完成しています。"

help:
  title: 遊び方
  goal: マスをぬって、行や列の数字の重複をなくしましょう。黒マスはタテヨコに連続せず、盤面を分断しません。
  rules: ルールを図で見る
  controls: 操作方法とキー
  pointer:
    - {do: タップ、クリック, result: 黒マス、丸、印なしの順に切りかえる}
    - {do: 長押し、右クリック, result: 丸（白マスの印）をつける}
    - {do: ドラッグ, result: ヨコに続けて丸をつける（マウスならタテも）}
    - {do: 長押し＋ドラッグ, result: 画面をスクロールさせずに、指で続けて丸をつける}
  keys:
    - {keys: 矢印キー、WASD, result: 移動する}
    - {keys: スペース、Enter, result: 黒マス、丸、印なしの順に切りかえる}
    - {keys: X, result: ぬる}
    - {keys: O, result: 丸をつける}
    - {keys: Backspace, result: 印を消す}
    - {keys: Z、Ctrl+Z, result: 1手戻す}
    - {keys: Y、Ctrl+Y, result: 戻した手を進める}
    - {keys: R, result: 重複に下線を引く}
    - {keys: H, result: ヒントを見る}
    - {keys: P, result: 一時停止する}
  trial:
    start: 仮置きを始めて、印を試す
    keep: 仮置きを確定する
    drop: 仮置きを取り消す
  circle-first: 丸を先につける設定です。タップ、スペース、Enterでは丸、黒マスの順に切りかわり、長押しと右クリックでは黒マスになります。
