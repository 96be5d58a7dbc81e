# Words of the shared leaderboard, which the game shows when scores_url is set.

offer:
  title: Add your time to the leaderboard
  nickname: Nickname
  send: Add my time
  public: Anyone can see your nickname and time. You need no account, and can delete them later.
time:
  sending: Sending your time…
  waiting: The leaderboard cannot be reached. Your time is kept here, and will be sent later.
  refused: The leaderboard did not accept this time.
  sent: Your time is on the leaderboard.
  first: Yours is the first time for this puzzle.
  second: "Only the first time that you added for this puzzle counts: {time}."
  rank:
    one: You are number {rank} of {count} player.
    other: You are number {rank} of {count} players.
  faster: You were faster than {percent}% of the others.
  # Describes the chart of all the times, for a screen reader.
  chart: How the times are spread, from fast to slow. Yours is {time}.
  slowest: "{time} or more"
  you: You
lists:
  title: Leaderboard
  loading: Loading the leaderboard…
  unreachable: The leaderboard cannot be reached just now.
  retry: Try again
  empty: Nobody has added a time for this puzzle yet.
  summary:
    one: "{count} player has added a time: {time}."
    other: "{count} players have added a time. The median is {time}."
  puzzle: Fastest on this puzzle
  best: "Best ever: daily {kind}"
  no-best: Nobody has added a time for a daily {kind} yet.
  who-counts: You can add a time after your first solve of a daily puzzle, if you took no hint and did not look at the answer.
  place: "#"
  name: Nickname
  time: Time
  date: Puzzle
player:
  nickname: Your nickname
  rename: Rename
  renamed: Your times are shown under this nickname.
  bad-name: That nickname cannot be used. Choose another, of up to 24 characters.
  unreachable: The leaderboard cannot be reached, so your nickname has not changed.
  delete: Delete my times
  confirm: Take your nickname and all your times off the leaderboard for good? Your records in this browser stay.
  confirm-yes: Delete them
  confirm-no: Keep them
  deleting: Your nickname and times will be deleted as soon as the leaderboard can be reached.
  deleted: The leaderboard no longer holds your nickname or times.
  # Beside the board. It leads to one of the next two.
  unsent: A time has not been sent. See why
  held: Your time has not been sent, because that nickname cannot be used. Choose another.
  dropped: A time that was waiting has not been sent, as your times may have been deleted since. You can add it from its puzzle.
  no-storage: This browser is not saving, so you cannot add a time. You could not delete it later.
