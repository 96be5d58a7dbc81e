# Japanese. Machine-translated, and awaiting a native speaker's review.

answers: 答え
page: "{page} / {pages}ページ"
separator: ｜
rule_number: "{number}"
scan: ヒントはQRコードから。答えも後日掲載します。
smaller_type: この盤面の数字は、この用紙に収まる最大の{points}ポイントです。
worksheet:
  title: ひとりにしてくれ
  puzzle: 第{number}問
  detail: "{size} {level}"
  name: 名前
  date: 日付
  handout: プリント{number}
  repeat_rule:
    letters: タテの列やヨコの行で同じ文字が重複しないように、マスを黒くぬります。
    shapes: タテの列やヨコの行で同じ図形が重複しないように、マスを黒くぬります。
booklet:
  rules: 遊び方
  example: 例題
  example_answer: 答え
  notes: メモ
  folding: 両面印刷（短辺とじ）にしてください。用紙を重ねて二つに折り、折り目をホチキスでとじます。
course:
  title: 6週間コース
  week: 第{number}週：{technique}
  about: 毎週ひとつの手筋を学び、4問の練習問題を解きます。
pack:
  number: 第{number}回
  detail: "{size} {level}"
  previous: "{weekday}の答え"
  previous_dated: "{date}の答え"
  alt:
    puzzle: "{date}の「ひとりにしてくれ」の問題。{size}、{level}。数字は上の行から順に、{rows}。"
    answer: "{date}の「ひとりにしてくれ」（{size}）の答え。黒マスは次のとおりです。{rows}。"
    row: "{row}行目は{columns}"
    columns: "{columns}列目"
    between_rows: 。
artwork:
  puzzle: "「ひとりにしてくれ」の問題（{size}）。数字は上の行から順に、{rows}。"
  answer: "「ひとりにしてくれ」（{size}）の答え。黒マスは次のとおりです。{rows}。"
proof:
  heading: 校正用：{title}
  warning: 答えを含みます。掲載しないでください。
  legend: 「難所」は、やさしい手筋だけでは進めなくなるところです。その突破口になるマスには、答えの図で丸をつけています。「手間」は解く作業量の目安です。同じサイズと難易度の中で比べてください。人が解いた結果との照合はしていません。
  no_issue: この日は休刊日です。
  public: この日の問題は公開済みのため、差しかえられません。
  waiting: この日は掲載していません。設定か問題に誤りがあります。内容はコマンドの表示で確認してください。
  answer: 答え
  effort: 手間 {effort}
  techniques: 手筋：{techniques}
  no_stalls: 難所はありません。
  stall: 難所{stall}：{square}で「{technique}」、黒マス{shaded}/{total}個
  replaced: この問題は{count}回差しかえています。
