# Japanese. Machine-translated, and awaiting a native speaker's review.

puzzle: 第{number}問
detail: "{size} {level}"
answer_on: 答えは{page}ページ
puzzle_on: "{page}ページ"
section: "{level} {size}"
mixed_section: "{level}　{size}"
selection: 問題選
key_number: "{number}"
span:
  1: 第{first}問
  other: 第{first}問〜第{last}問
date: 日付
time: タイム
quoted: 「{text}」
folio: "{page}"
contents: 目次
answers: 答え
answers_to: 答え：{section}
answers_intro: それぞれの答えに、問題のページを示しています。
notes: メモ
large_print: 大活字版
volume: 第{number}巻
series_volume: "{series}　第{number}巻"

bullet: ・
list_number: "{number}."
link: （{address}）

copyright:
  by: © {year} {owner}　本書の無断転載・複製を禁じます。
  unnamed: © {year}　本書の無断転載・複製を禁じます。
  published_by: 発行：{publisher}
  isbn: ISBN {isbn}
  printed_isbn: 印刷版のISBNは{isbn}です。
  promise: どの問題も答えは1つで、試行錯誤なしで解けます。

levels:
  easy: 数字の並びを見つけて、印から印へとたどりましょう。
  medium: マスが閉じこめられやすい、角と辺に注目しましょう。
  hard: ぬると袋小路をふさいでしまうマスを探しましょう。
  expert: 盤面を分断しそうな、ナナメの長い壁をたどりましょう。
  master: どうしても進めないときは、印を仮定して少し先を読みましょう。

how_to_play:
  title: 遊び方
  intro: 「ひとりにしてくれ」は、数字を消していくパズルです。盤面は最初から数字でうまっています。よけいな数字を黒くぬりましょう。
  puzzle: 例題
  answer: 答え
  advice:
    - 黒マスだと確定したマスはぬり、ぬらずに残す白マスだと確定したマスには丸をつけましょう。丸は自分のためのメモですが、次の一手の手掛かりになります。
    - どの問題も答えは1つだけで、試行錯誤はいりません。行や列に、すべての数字がそろう必要はありません。

worked:
  title: 例題の解き方
  intro: 盤面の左の番号が行、上の番号が列です。太枠はその手で確定するマス、薄い網かけはその根拠になる、黒くないマスです。
  step: "{number}手目：{technique}"
  done: 数字の重複も、黒マスの連続も、盤面の分断もありません。これで完成です。

techniques:
  title: 手筋
  intro: 本書の問題は、ここに挙げた手筋だけで解けます。難易度が上がるごとに、使う手筋が増えていきます。
  from: "{level}から"
  before: 使う前
  supposing: 仮定すると
  after: 使った後
  ideas:
    triple: 同じ数字が3つ並んでいたら、真ん中は白マス、両端は黒マスです。
    sandwich: 同じ数字に挟まれたマスは、必ず白マスです。
    pair: 同じ数字が2つ並んでいたら、その行（列）にあるほかの同じ数字は黒マスです。
    neighbour: マスをぬったら、その上下左右のマスに丸をつけます。
    copy: 丸をつけたら、同じ行と列にあるほかの同じ数字をぬります。
    corner-pair: 角のマスの出口は2つだけです。少なくとも一方は白マスになります。
    last-exit: マスの出口があと1つだけになったら、その出口は白マスです。
    pocket: 数マスのかたまりにも出口が必要です。最後の出口は白マスになります。
    cut: ナナメにつながった黒マスは壁になります。壁で盤面を分断してはいけません。
    what-if: あるマスを黒マスか白マスと仮定して、頭の中で数手先まで読みます。図の斜線のようにルール違反が起これば、仮定の逆が正解です。

hints:
  title: ヒント
  on_page: ヒントは{page}ページ
  intro:
    - やさしい手筋だけでは進めなくなる場面ごとに、ヒントがあります。いちばんやさしい難易度の問題では、解き始める場所を示します。ヒントは手筋と注目するマスだけを示します。マスがいくつかあるときは、すべて調べましょう。
    - まず「ヒント1」で問題の番号を探します。すでにその先まで進んでいたら、「次」の欄のページを開いてください。「3行5列」は、上から3行目、左から5列目のマスです。
  lessons: 各手筋の解説は、以下のページにあります。
  what_if: >-
    そのマスを黒マスか白マスと仮定して、頭の中で数手先まで読みます。ルール違反が起これば、仮定の逆が正解です。
  list: ヒント{number}
  square: "{row}行{column}列"
  columns: {puzzle: 問, technique: 手筋, square: マス, next: 次}

listing:
  holds: 全{count}問を収録しています。
  level: "{level}：{count}問（{sizes}）"
  hints: 答えを明かさずに、注目する場所を教えるヒントつき
  numbers: 問題の数字は{points}ポイント以上
  large_print: 全ページ{points}ポイント以上の大活字
  pages: "{count}ページ、{millimetres}mm"
  sample: 無料サンプル：全{count}問のうち{number}問

cover:
  name: 表紙
  # 第1巻 cannot be set as a word over a number, and Japanese covers often have this.
  volume: Vol.
  number: "{number}"
  count: 全{count}問
  range: "{first}〜{last}"
  headline: 答えは1つ。理詰めで解ける。
  back_text:
    - 「ひとりにしてくれ」は、最初から数字でうまった盤面に挑む、日本生まれのペンシルパズルです。黒マスを連続させず、盤面を分断せずに、重複した数字をぬりつぶしましょう。
    - 計算はいりません。巻頭にルールと例題の解き方、必要な手筋のすべてを、巻末に全問の答えを収めました。
  lessons:
    rules: 計算はいりません。巻頭にルールを、巻末に全問の答えを収めました。
    none: 計算はいりません。巻末に全問の答えを収めました。
