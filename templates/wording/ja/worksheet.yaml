# Japanese. Machine-translated, and awaiting a native speaker's review.

title: プリントを作る
description: サイズと難易度を選ぶと、新しい問題のプリントを答えつきで印刷できます。
link: 自分でプリントを作る
size: サイズ
level: 難易度
number: 問題数
sheet-title: タイトル
per-page: 1ページの問題数
automatic: 自動
symbols: 記号
each-symbol:
  numbers: 数字
  letters: アルファベット
  shapes: 図形
lesson: 最初に解説をつける
no-lesson: なし
large: 大活字版
key: 答えをつける
print: 印刷
new: ほかの問題
recent: 印刷したセット
choose: コードでセットを選ぶ
key-only: 答えだけ
paper: A4とUSレターのどちらにも収まります。文字が小さくならないよう、縦向き・実際のサイズ（100%）で印刷してください。保存するときは「PDFに保存」を選びます。
preview: 印刷プレビュー
no-script: このページにはJavaScriptが必要です。
ready-made: 印刷用の問題を見る
status:
  loading: 問題を読みこんでいます…
  failed: 問題を読みこめませんでした。通信状況を確かめて、「ほかの問題」を押してください。
  ready: 印刷の準備ができました（全{count}ページ）。
  repeats: この種類の問題は{count}問しかないため、数字を変えた同じ問題が含まれます。
  no-boards: このサイトには「{technique}」を使う{kind}の問題がありません。サイズか難易度を変えてください。
  lesson-numbers: 解説は数字を使って説明するため、問題も数字で印刷します。
  few-shapes: 図形は{size}までのため、アルファベットで印刷します。
  fewer: この問題は1ページに{count}問までしか入りません。
  too-big: "{size}の盤面は大活字版には大きすぎるため、数字は18ポイントではなく{points}ポイントになります。"
  set: セット {code}
  not-kept: このブラウザでは保存ができません。ページを離れる前に答えを印刷してください。
