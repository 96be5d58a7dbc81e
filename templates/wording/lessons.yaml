# The rules, the techniques and the walkthrough. In a long text, a blank line starts a paragraph
# and *stars* give italics.
# A `label` is what a screen reader says for a picture. The sentences under the diagrams, and the
# steps of the walkthrough, come from steps.yaml.

kicker: Learn Hitori
contents: On this page
key: >-
  In the diagrams a circle marks a square that stays, a tint marks the squares to notice, and a box
  marks what the step settles. Rows count from the top and columns from the left.
play:
  easy: Play an easy board
  medium: Play a medium board
  hard: Play a hard board
  expert: Play an expert board
  master: Play a master board
frames:
  before: {caption: Before, label: The board before the step}
  otherwise: {caption: If it were shaded, label: "The board with that square shaded, and the squares shut in struck through"}
  chain: {caption: If we suppose…, label: "The chain, numbered in order, with the broken rule struck through"}
  after: {caption: After, label: The board after the step}
headings:
  why: Why it is sound
  spot: How to spot it
# Beside a day's answers.
looking: If you look at an answer before solving its puzzle, your solve is not ranked.
exercise:
  title: Try it
  label: A position to try
  pick: Choose a square on the board.
  right: Yes.
  wrong: This technique does not settle that square. Try another.
  reveal: Show the answer
# Why the square that a reader chose in an exercise is not the one.
misses:
  shaded: That {number} is shaded already. Choose a square with no mark.
  circled: That {number} is circled already. Choose a square with no mark.
  easier: That square can be settled, but an easier technique does it. {reason} Try another.
  in-pair: >-
    That {number} is one of a pair. One of the two must be shaded, but the pair does not say which.
    Try another.
  leads-nowhere: >-
    That is right: shading this {number} would soon break a rule, so it stays. But it clashes with no
    other {number}, so circling it leads nowhere. Try a number that repeats.
  no-copy: >-
    That {number} clashes with no other in its row or column, so marking it leads nowhere. Try a
    number that repeats.
  printed-patterns: >-
    That {number} does not lie between two equal numbers, and its row and column hold no pair of
    {number}s side by side. Try another.
  following-through: >-
    That {number} has no circled {number} in its row or column to shade it, and no shaded square
    beside it. Try another.
  corners-and-edges: >-
    With that {number} shaded, every square would still have a way out. Try another.
  sealed-pockets: >-
    With that {number} shaded, no pocket would be sealed: you could still walk round it. Try another.
  cutting-the-board: >-
    With that {number} shaded, the rest would still be in one piece, so it completes no wall. Try
    another.
  short-chains: >-
    Suppose that this {number} is shaded, or that it stays: either way, no rule breaks within
    {longest} squares. Try another.

rules:
  title: How to play Hitori
  description: The three rules of Hitori in pictures, with tips, controls and common questions.
  standfirst: >-
    Every square starts with a number, and some numbers repeat. Shade squares until none does.
    There is nothing to add up and nothing to write in: just three rules, and one way to obey them all.
  start: {caption: A puzzle, label: A board with nothing shaded}
  answer: {caption: Its answer, label: "The same board, solved"}
  see_walkthrough: Watch a board being solved
  see_techniques: Learn the techniques
  parts:
    rules: The three rules
    myths: What the rules do not say
    controls: Controls
    tips: Tips
    questions: Common questions
    making: How our puzzles are made
    history: Where Hitori comes from
  each:
    repeat:
      title: No repeats
      text: >-
        Once a square is shaded, its number no longer counts. Among those left, each number may
        appear once in a row and once in a column, at most.
      right: {caption: "Right: the column keeps one 3.", label: "Of two 3s in column 3, one is shaded"}
      wrong: {caption: "Wrong: it keeps two.", label: Two unshaded 3s in column 3}
    touch:
      title: Shaded squares keep apart
      text: >-
        So each time you shade a square, you learn that the squares above it, below it and beside
        it all stay.
      right: {caption: "Right: no side is shared.", label: No two shaded squares share a side}
      wrong: {caption: "Wrong: two share a side.", label: "Two shaded squares, one above the other, in column 5"}
    split:
      title: The rest stays in one piece
      text: >-
        You must be able to walk from any unshaded square to any other, going up, down, left or
        right. Shaded squares that meet at corners make a wall, and you cannot slip through it.
      right: {caption: "Right: the corner has a way out.", label: The top left corner is joined to the rest}
      wrong: {caption: "Wrong: three squares are walled off.", label: A diagonal of shaded squares cuts off the top left corner}
  myths:
    every-repeat:
      title: “Every repeat must go”
      text: Only enough of them to end the clash. Of the two boxed 5s, one is shaded and the other stays.
      label: "Of two 5s in row 2, only one is shaded"
    every-number:
      title: “Each number must survive”
      text: A line need not keep every number. Both 3s of the top row are shaded here, and that is right.
      label: Both 3s in row 1 are shaded
    tidy-shape:
      title: “The area has a tidy shape”
      text: It may wind, branch and run into dead ends, as the tinted area does. It only has to be one piece.
      label: The unshaded area winds around the shaded squares
    diagonals:
      title: “Diagonals count”
      text: >-
        The tinted 2s do not clash, and the boxed squares may meet at a corner. Nor does a corner
        join two unshaded squares.
      label: "Two unshaded 2s meet at a corner, and so do two shaded squares"
    guessing:
      title: “You have to guess”
      text: >-
        Not here. There is always a square that you can be sure of. One of these 3s must be shaded,
        so the 4 between them stays.
      label: The 4 between two 3s in row 1 is circled
  controls:
    text: >-
      A circle is your own note that a square stays. The puzzle is solved the moment the shading is
      right, circles or no circles. Marks that break a rule turn red, and the rule is named. Every
      move is saved in your browser.
    # The tables under these two headings are `help` in game.yaml.
    pointer: Mouse and touch
    keys: Keyboard
    buttons: >-
      Repeats underlines each unshaded number that still clashes. Hint mends a wrong mark, or settles
      a square and says why; a solve with hints sets no record.
  tips:
    patterns:
      title: Start with what is printed
      text: >-
        Look for equal numbers side by side, or with one square between them. They give you your
        first marks before you know anything else.
    circle:
      title: Circle as you go
      text: >-
        Knowing that a square stays is worth as much as shading one. Each circle shades the copies
        of its number, and each shaded square circles its neighbours.
    finish:
      title: Finish each thought
      text: >-
        After every mark, follow its consequences until they run out. Most solvers who are stuck
        have a circle whose row or column they never checked.
    edges:
      title: Watch the edges
      text: >-
        When the numbers tell you nothing more, look at the shape. The border is a ready-made wall,
        so squares along it are the easiest to shut in.
  questions:
    lone:
      title: May I shade a number that has no copy?
      text: >-
        The rules do not forbid it, but it is never right in a puzzle with one answer: leaving that
        square unshaded would give a second. So a number that appears nowhere else in its row or
        column can be circled at once.
    circles:
      title: Must I circle the squares that stay?
      text: No. Only the shading is the answer. Circles are notes, though larger boards are hard to solve without them.
    unique:
      title: Is there always just one answer?
      text: Yes. Every board here is proved to have exactly one before it is published.
    row:
      title: Can a whole row be shaded?
      text: No. Shaded squares cannot share a side, so at most every other square of a line is shaded.
    size:
      title: Which size should I try first?
      text: >-
        The smallest, at the easy level. Size decides how long a board takes, and level decides
        which ideas it needs, so a large easy board is gentler than a small master one.
  making: >-
    A program chooses the answer first and then the numbers. It solves the board as a person would,
    always taking the simplest step on offer, and the hardest idea that it needs gives the level.
    From medium up, a board must earn that level: the simpler ideas have to run out with at least a
    quarter of the shading still to find.

    Then a second solver, which works in quite another way, proves that there is exactly one answer.
    No daily board appears twice, even turned, mirrored or renumbered.
  history: >-
    Hitori comes from Nikoli, the Japanese publisher that also made Sudoku famous. It first appeared
    in March 1990, in issue no. 29 of *Puzzle Communication Nikoli*.

    Its full name is *Hitori ni shite kure*, “leave me alone”, which is what each number asks of the
    copies in its row and column.

walkthrough:
  title: A 6×6 from start to finish
  standfirst: One board, {count} steps and no guesses.
  board: The board as it stands at this step
  after: The board after step {step}
  start: >-
    Before making a mark, read along each row and down each column for equal numbers that stand
    side by side or one square apart. That is always the way in.
  end: >-
    No number repeats, no shaded squares share a side, and the rest is in one piece. Every square
    that was still open simply stays.
  your_turn: Your turn

ladder:
  title: Techniques
  standfirst: >-
    Every puzzle here gives way to the same short ladder of ideas. Each level adds a rung, and
    nothing beyond the ladder is ever needed.
  rung: Rung {place} · {level}
  picture: "A step from the lesson “{rung}”"
  boxes:
    levels:
      title: What a level means
      text: >-
        A board’s level is the lowest one whose rungs finish it. A hard board needs sealed pockets
        and may use any rung below, but none above.
    order:
      title: Climb only when you must
      text: >-
        Take the simplest step that you can find. After any harder one, come straight back to
        following through: a single circle often unlocks half the board.

rungs:
  printed-patterns:
    summary: Three arrangements of numbers that settle a square before you have made a mark.
    text: >-
      These patterns rest on the printed numbers alone, so no mark of yours can make a new one. Find
      them all in one sweep of the rows and one of the columns. Every board here has at least one.
    exercise: One printed pattern settles a square on this board. Which square?
  following-through:
    summary: Each shaded square circles its neighbours, and each circle shades its copies.
    text: >-
      These two steps feed each other, and they make up most of every solve. With the printed
      patterns, they are all that an easy board needs.
    exercise: One of these circles has not been followed through. Which square does it shade?
  corners-and-edges:
    summary: No square may be shut in, and squares on the border have the fewest ways out.
    text: >-
      This is where the third rule starts to work for you. A corner square has two neighbours, an
      edge square three and any other square four. It always needs one of them unshaded.
    exercise: One square here is down to its last way out. Which square must be circled?
  sealed-pockets:
    summary: A small group of squares needs a way out just as a single one does.
    text: >-
      No square in a pocket looks trapped, since each has an unshaded neighbour. It is the group as
      a whole that has only one door, and you have to see the group to find it.
    exercise: Shading one open square would seal a pocket. Which one?
  cutting-the-board:
    summary: A diagonal chain of shaded squares may never close a ring or run from edge to edge.
    text: >-
      When the piece at risk is large, stop looking at the piece and look at the wall. Shaded
      squares that meet at corners are as solid as a fence, and the border is part of it.
    exercise: One open square would complete a wall across this board. Which one?
  short-chains:
    summary: Suppose one mark, follow it a few squares, and watch a rule break.
    text: >-
      On a master board there comes a moment when no pattern and no wall will help. The way on is a
      small experiment, short enough to run in your head. The small numbers in the diagrams give
      the order of the chain.
    exercise: Suppose a mark near the 5s at the top, and follow it. Which square can you settle?
  guessing:
    summary: Where a short chain ends and trial and error begins, and why we stop there.
    text: >-
      Enough supposing will solve any Hitori, so a line has to be drawn somewhere. We draw it
      at {longest} squares, counting the one that you suppose. A longer chain, or a second
      supposition inside the first, is a guess.

techniques:
  triple:
    rule: "Three equal numbers side by side: circle the middle one and shade both ends."
    why: >-
      If the middle one were shaded, both its neighbours would stay, and they are the same number.
      So the middle stays, and the two ends are its copies.
    spot: >-
      It is the easiest pattern to see, and the most generous: the two shaded ends circle up to six
      more squares. Check the columns too, where the eye tends to miss it.
  sandwich:
    rule: "A square between two equal numbers stays, whatever its own number."
    why: >-
      At least one of the two equal numbers must be shaded. You do not know which, but the square
      between is beside both, so it cannot be shaded either way.
    spot: >-
      Read each line in threes, comparing the first number with the third. Then look along the
      filling’s row and column at once, since its copies can now be shaded.
  pair:
    rule: "Two equal numbers side by side: shade all other copies in that line."
    why: >-
      The two cannot both be shaded, because they share a side, so one of them stays. A line keeps
      a number only once, so all its other copies go.
    spot: >-
      Whenever you see twins, run your eye along the rest of their line for a third. The pair itself
      stays undecided for now.
  neighbour:
    rule: "When you shade a square, circle the squares that share a side with it."
    why: This is the second rule read the other way round. Shaded squares cannot share a side, so every neighbour stays.
    spot: >-
      Make it one movement with the shading. If you are stuck, look for a shaded square that has a
      blank beside it. Squares at its corners tell you nothing.
  copy:
    rule: "When you circle a square, shade the same number everywhere else in its row and column."
    why: The circled number stays, and the first rule lets only one of each number stay in a line.
    spot: >-
      Say the number to yourself, and scan across and then down. Copies may be far away, and it is
      easy to check one direction and forget the other.
  corner-pair:
    rule: >-
      If a corner’s neighbour equals the corner, or the square diagonal to it, circle the corner’s
      other neighbour.
    why: >-
      Suppose that the other neighbour were shaded. The corner and the diagonal square are both beside
      it, so both would stay. That shades the first neighbour, a copy of one of them, and now the corner
      has no way out.
    spot: >-
      Look at the block of four squares in each corner for two equal numbers that share a side. It
      needs no marks, so you can check all four corners at the very start.
  last-exit:
    rule: "If a square has only one unshaded neighbour left, circle that neighbour."
    why: >-
      Shading the last way out would leave the square alone, cut off from the rest. It cannot be
      shaded itself, since it is already beside a shaded square.
    spot: >-
      Look beside each shaded square on the border. One next to a corner is enough, as are two along
      an edge with a single square between them. Inside the board it takes three.
  pocket:
    rule: "If shading a square would seal off a group of up to four squares, circle it."
    why: >-
      The squares in the pocket cannot all be shaded, since they share sides. Those that stay must
      join the rest of the board, and this square is their only door.
    spot: >-
      Look for a short diagonal of shaded squares that slants across a corner, or leaves an edge and
      almost comes back to it. The gap in the diagonal is the door.
  cut:
    rule: "If shading a square would cut the board into large pieces, circle it."
    why: >-
      A wall that meets the border twice, or meets itself, has unshaded squares on both sides and no
      path between them. The third rule allows only one area.
    spot: >-
      Start at a shaded square on the border and follow its chain from corner to corner. Wherever one
      more square would take it to the border, to another chain from the border, or back to itself,
      that square stays.
  what-if:
    rule: >-
      Suppose that a square is shaded, or that it stays, and follow through. If a rule breaks within
      {longest} squares, give it the other mark.
    why: >-
      Every link is forced by an earlier one, so the only thing that can be wrong is the
      supposition. A square has just two possible marks, so the other one is right. A chain that
      breaks no rule proves nothing: drop it and try elsewhere.
    spot: >-
      Try squares where either mark has consequences at once: one of two twins, pairs that lie side
      by side, or a square next to a wall that is nearly closed. Do not write the chain down as if
      it were known.

guessing:
  refused: Never published
  within:
    title: Still a short chain
    text: >-
      The shortest way on from here takes {length} squares. That is as far as a master board will
      ever ask you to look.
  beyond:
    title: A guess
    text: >-
      This board has one answer too, but the ladder gets no farther than these marks. The shortest
      chain that breaks a rule takes {length} squares, so we would not publish it.
  why:
    title: Why we publish none
    text: >-
      The long chain is just as sound as the short one. But few people can hold it in their head,
      and nothing on the board says where to start it. You would pencil in a mark, carry on, and rub
      it all out if it failed. That takes patience more than insight.

      So every board is solved with the ladder before it is published, and one that the ladder
      cannot finish is thrown away.
  stuck:
    title: When you are tempted
    text: >-
      If your marks are right, there is a step to find. Check every circle for copies, then every
      shaded square for blank neighbours. Then trace each chain of shaded squares from the border.

      Only a master board needs a supposition. If yours runs long, it is the wrong one to try. A
      hint will show you a step and say why it works.
