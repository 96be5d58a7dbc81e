# Japanese. Machine-translated, and awaiting a native speaker's review.

description: パズル「ひとりにしてくれ」の新作を毎日出題。画面でも、印刷しても遊べます。
skip: 本文へ移動
menu:
  label: メニュー
  pages: このサイトについて
  languages: 言語
  today: 今日
  play: 遊ぶ
  archive: 過去の問題
  rules: ルール
  techniques: 手筋
  print: 印刷
puzzle: "{size} {level}"
level_range: "{lowest}〜{highest}"
pager:
  prev: 前へ
  next: 次へ
  days: ほかの日
  months: ほかの月
  rungs: ほかの手筋
sheets:
  large: "{paper} 大活字版"
  puzzles_link: "{date}の問題のPDF（{paper}）"
  key_link: "{date}の答えのPDF（{paper}）"

day:
  kicker: "{month}の問題"
  contents:
    1: この日の「ひとりにしてくれ」は、{puzzles}の1問です。
    other: この日の「ひとりにしてくれ」は、{puzzles}の{count}問です。
  play: 解く
  board: 「ひとりにしてくれ」の盤面
  rules: ルール
  more_rules: 遊び方を図で見る
  print: 問題を印刷
  answers: 答え
  see_answers: 答えと解き方を1手ずつ見る
  answers_later:
    1: 答えは出題の翌日に掲載します。
    other: 答えは出題の{count}日後に掲載します。
today:
  current: 今日の問題
  latest: 最新の問題
  no_answers: 答えはまだ掲載されていません。
  earlier: 最近の問題
  earlier_day: "{date}（{weekday}）"
  archive: 過去の問題をすべて見る
teasers:
  walkthrough:
    kicker: はじめての方へ
    title: 例題で解き方を見る
    text: 小さな1問を最初の印から最後の印まで、理由をそえて1手ずつ解いていきます。
  techniques:
    kicker: 手が止まったら
    title: 手筋を覚える
    text: 難易度が1つ上がるごとに、新しい考え方が1つ加わります。順に覚えれば、試行錯誤はいりません。
  play:
    kicker: もっと解きたい方へ
    title: 解き放題で遊ぶ
    text: サイズと難易度を選んで、好きなだけ遊べます。
soon:
  title: まもなく出題が始まります
  text: 問題はまだ掲載されていません。今のうちに遊び方を覚えておきましょう。

answers:
  title: "{date}の答え"
  description: "{date}の「ひとりにしてくれ」の答えです。解き方を1手ずつ解説します。"
  puzzles: 問題に戻る
  board: 手順どおりにぬった{size}の盤面
  all: すべての答え
  start_with_stalls: やさしい手筋だけでは進めなくなるところが「難所」です。難所を選んで突破口を見ることも、1手ずつ進めることもできます。太枠は確定するマス、色つきはその根拠です。
  end_text: 解き方は「最初から」で見られます。
  steps: 全{count}手の解説を読む
  play: この{size}を解く
  print: 答えを印刷
stalls:
  choose: 難所へ進む
  button: 難所{stall}（黒マスが{count}個の局面）
  name: 難所 {stall}/{count}
  meaning: やさしい手筋だけでは進めなくなるところが「難所」です。
solution:
  needs: 使う手筋
  first: 最初から
  back: 前へ
  next: 次へ
  last: 答え
  slider: 手順
  count: "{step}手目（全{count}手）"
  start: はじめの盤面
  start_text: 太枠はその手で確定するマス、色つきはその根拠になるマスです。
  end: 答え
  chain: 番号つきの印は仮定です。順にたどると、斜線のマスでルール違反が起こります。
  again:
    neighbour: "{source}のとなりに丸をつけます。"
    copy: "{squares}の{number}をぬります。"

archive:
  title: 過去の問題
  description: 初日からの全問題が遊べます。
  month_description: "{month}に出題した「ひとりにしてくれ」と、その難易度の一覧です。"
  every_month: 月別の一覧
  print: この月の問題を印刷
  print_key: この月の答えを印刷
  unfinished: 月ごとの問題集は、その月の最終日に掲載します。
  levels: 難易度
  levels_text: 難易度は盤面のサイズに関係なく、解くのに必要な最も難しい手筋で決まります。
  levels_link: 難易度ごとの手筋を見る
printable:
  title: 印刷用の問題
  description: 鉛筆で書きこみやすい1日分のプリントと、1か月分をまとめた問題集です。どちらにも答えがあります。
  latest: 最新のプリント
  days: 日ごとのプリント
  months: 月ごとの問題集
  older: これより前のプリントは「過去の問題」にあります
  not_yet: 未掲載
  columns:
    day: 日付
    month: 月
    puzzles: 問題
    keys: 答え

feed:
  link: フィードを購読
  print: 印刷（{paper}）
lost:
  kicker: エラー 404
  title: ページが見つかりません
  text: アドレスがまちがっているか、まだ掲載されていない問題や答えのページかもしれません。
offline:
  kicker: オフライン
  title: このページを開くには通信が必要です
  text: この端末に保存済みの問題があれば、このまま遊べます。
new_day:
  text: "{date}の問題が届きました。"
  open: 開く
  close: あとで
embed:
  not_out: この問題はまだ掲載されていません。
  never_ran: その日、このサイズの問題は掲載されませんでした。
  no_date: この問題のアドレスの日付が正しくありません。2027-01-31の形式で書いてください。
