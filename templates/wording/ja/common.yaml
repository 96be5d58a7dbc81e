# Japanese. Machine-translated, and awaiting a native speaker's review.
# One term for one thing, in every file: 黒マス and ぬる (shade), 白マス (stays), 丸 (circle), 印 (mark),
# 行 (row), 列 (column), 重複 (repeat), 確定 (settle), 手筋 (technique), 難所 (stall), 試行錯誤 (guess).
# Sentences end in です or ます. Keep each text on one line: YAML joins folded lines with a space.

size: "{width}×{height}"
levels:
  easy: 初級
  medium: 中級
  hard: 上級
  expert: 超上級
  master: 最上級
  guessing: 試行錯誤
strengths:
  gentle: やさしめ
  usual: 標準的
  tough: 難しめ
strength_for:
  easy: "{size}の初級としては{strength}"
  medium: "{size}の中級としては{strength}"
  hard: "{size}の上級としては{strength}"
  expert: "{size}の超上級としては{strength}"
  master: "{size}の最上級としては{strength}"
rungs:
  printed-patterns: 数字の並び
  following-through: 印をたどる
  corners-and-edges: 角と辺
  sealed-pockets: 袋小路の出口
  cutting-the-board: 盤面の分断
  short-chains: 短い先読み
  guessing: 試行錯誤
techniques:
  triple: 三つ並び
  sandwich: サンドイッチ
  pair: 二つ並び
  neighbour: 黒マスのとなり
  copy: 重複消し
  corner-pair: 角の二つ並び
  last-exit: 最後の出口
  pocket: 袋小路
  cut: 分断
  what-if: 先読み
rules:
  repeat: タテの列やヨコの行で同じ数字が重複しないように、マスを黒くぬります。
  touch: 黒マスはタテヨコに連続してはいけません。ナナメに接するのはかまいません。
  split: 黒マスで盤面を分断してはいけません。白マスはタテヨコにつなげます。
set_by: 作：{name}
size_set_by: "{size}　作：{name}"
# In Japan a bare B4 or B5 means the JIS size.
papers:
  a4: A4
  a5: A5
  b4: ISO B4
  b5: ISO B5
  jis-b4: JIS B4
  jis-b5: JIS B5
  letter: USレター
# Babel's long date runs on into the weekday, as 2月1日日曜日.
weekdays:
  - {plain: 月曜日, short: 月}
  - {plain: 火曜日, short: 火}
  - {plain: 水曜日, short: 水}
  - {plain: 木曜日, short: 木}
  - {plain: 金曜日, short: 金}
  - {plain: 土曜日, short: 土}
  - {plain: 日曜日, short: 日}
dates:
  long: "{year}年{month_number}月{day}日（{weekday:short}）"
between_sentences: ""
