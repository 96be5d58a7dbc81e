# Japanese. Machine-translated, and awaiting a native speaker's review.

offer:
  title: タイムをランキングに登録
  nickname: ニックネーム
  send: 登録する
  public: ニックネームとタイムは公開されます。アカウントは不要で、あとから削除もできます。
time:
  sending: タイムを送信しています…
  waiting: ランキングに接続できません。タイムはこの端末に保存し、あとで送信します。
  refused: このタイムはランキングに登録できませんでした。
  sent: タイムをランキングに登録しました。
  first: この問題では、あなたが一番乗りです。
  second: "この問題では、最初に登録したタイム（{time}）だけが有効です。"
  rank: "{count}人中{rank}位です。"
  faster: ほかの参加者の{percent}%より速いタイムです。
  chart: タイムの分布を、速いほうから順に示したグラフです。あなたのタイムは{time}です。
  slowest: "{time}以上"
  you: あなた
lists:
  title: ランキング
  loading: ランキングを読みこんでいます…
  unreachable: ただいまランキングに接続できません。
  retry: もう一度試す
  empty: この問題のタイムは、まだ登録されていません。
  summary:
    1: 登録は1人で、タイムは{time}です。
    other: "{count}人が登録しています。タイムの中央値は{time}です。"
  puzzle: この問題の上位タイム
  best: 毎日の問題の歴代ベスト（{kind}）
  no-best: 毎日の問題（{kind}）のタイムは、まだ登録されていません。
  who-counts: 登録できるのは、毎日の問題を初回にヒントも答えも見ずに解いたときのタイムです。
  place: 順位
  name: ニックネーム
  time: タイム
  date: 出題日
player:
  nickname: あなたのニックネーム
  rename: 変更する
  renamed: あなたのタイムは、このニックネームで表示されます。
  bad-name: そのニックネームは使えません。24文字以内で、別のものを入力してください。
  unreachable: ランキングに接続できないため、ニックネームは変更されていません。
  delete: 登録したタイムを削除
  confirm: ニックネームとすべてのタイムを、ランキングから削除しますか？　元には戻せません。このブラウザの記録は残ります。
  confirm-yes: 削除する
  confirm-no: 削除しない
  deleting: ランキングに接続できしだい、ニックネームとタイムを削除します。
  deleted: ランキングにあなたのニックネームとタイムは残っていません。
  unsent: 未送信のタイムがあります。理由を見る
  held: そのニックネームは使えないため、タイムは送信されていません。別のものを入力してください。
  dropped: 登録が削除された可能性があるため、送信待ちのタイムは送りませんでした。その問題のページから登録できます。
  no-storage: このブラウザでは保存ができず、あとから削除できないため、タイムは登録できません。
