<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>app</name>
    <message>
        <source>Hardness proofs for games that you can watch, play and check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this step of a reduction, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which position of a file of several, from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents, formulas or graphs to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export only this part of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export in black and white.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercises on a worksheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which worksheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which is meant?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened or saved here. Replacing it keeps your version, and loses the one on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write FILE as .png, .svg, .pdf, .tex, .gif or .html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which demonstration, or which line of the strategy, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave these out of a figure.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>article</name>
    <message>
        <source>The kit is no proof yet, so nothing is written. %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is NP-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is PSPACE-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theorem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof is a reduction. It builds a level from copies of the gadgets below, and from corridors. A gadget is a small piece of a level. The player enters and leaves it only at its ports. Its contract lists the visits that must be possible, and no other visit may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is won in this room, and cannot be won without a visit to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its contract is “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ports %1 are usually called %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts in the state “%1”. Turning back without a change is always allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the visit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leads to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the figures a solid arrow is open, and a dashed one closed. Green opens a door, and red closes it. A dot is a button. The player starts at the face, and must reach the flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input with both quantifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its network. Each variable is a column, and each clause a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the proof rests on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked by machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadgetry checked the following by exhaustive search, with its own implementation of the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Argued, and not checked by machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That the reduction keeps the answer for every input is the argument of the section before. Nothing here bounds the game&apos;s complexity from above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worked example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures follow one small input through each stage. Its level is %1 cells wide and %2 high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The example&apos;s solution does not win its level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input&apos;s answer is yes. Its solution carries over to %1 moves. Replayed by the game&apos;s rules, they win the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules are those of Gadgetry&apos;s model of the game, as its manual states them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is this PuzzleScript file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, made of self-closing doors</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>beams</name>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node becomes a gadget with two ways in and two ways out, or a row of them if it has more edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edge becomes a pair of teleporters, so the graph need not be planar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beam starts at a way into the first node, and the exit takes a way out of the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teleporters marked %1 join a way out of %2 to a way into %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light in this game can always go back, so the graph may have no arrows. Mindbender takes them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>blocks</name>
    <message>
        <source>Corridors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell of the maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze needs an exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze may hold only plates and doors, each alone on its cell, with wall above and below. See (%1, %2).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bobble</name>
    <message>
        <source>Click a coloured bubble in the open to shoot at it, or any other piece to watch it. Click a port to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sequence of shots from the gadget&apos;s cannon was explored by the game&apos;s rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to (%2, %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot flies straight from the cannon, and sticks on the first hex that touches anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No spare shot is left, so a shot must fly straight to a hex where it makes three of a colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchors left: %1. Spare shots: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of a colour pop when a shot or a chain joins them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the colour of a bubble that pops beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never pops, but falls if no anchor holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds things up, and is cleared once nothing touches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoots upwards, in a straight line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One shot sets a variable, and fuses of rainbow bubbles carry it to the clauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear every anchor. Click a marked hex to shoot there, or a bubble to shoot its colour at it. Three of a colour pop, and rainbow bubbles beside them take that colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: no shot is left, and an anchor still holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Popping the black pair makes %1 true, and the white pair false. The rainbow bubbles burn in that colour. That clears the anchor, and the shield falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes %1 true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fuse of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shield, which hangs on the fuse and not on the anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lone rainbow bubble: too few to carry a fire back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wire that pops only if %1 is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheath, which keeps shots out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fuse that burns in the colour of its wire pops the wire, and that sets the clause&apos;s own bubbles off. Only then is its anchor cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns if any wire pops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty clause is false whatever the values are, so its anchor holds a stone for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level will be about %1 hexes wide and %2 high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables in a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this order the variables can stand in a line, with the clauses on either side and no crossing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle asks only whether the formula can be satisfied, so it may have no ∀.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula may have at most %1 clauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+a pops bubble a with a shot, and +? is any other shot that removes a port. A watched piece reads 1 once it is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pops %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleared now: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shielded against any shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>However many shots come, and from whatever direction, only popping a signal changes a rainbow bubble or removes a watched piece. No two signals of one colour are ever in the open together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget is not shielded. With spare shots from some direction, a player could get at a rainbow bubble or a watched piece without a signal, or at two signals of one colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variables are stacked above the cannon. It can reach only the lowest. Spare shots, which need not pop anything: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shield, which falls when the fuse has burnt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves a slit that is too narrow for a shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone covers every fuse, so that no number of spare shots can cut or light one. It hangs on the fuse alone, and falls when that has burnt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the copies of its variables the formula has %1 clauses, and it may have at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a copy equal to its variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuses cannot cross, and this formula is not planar: its clauses cannot be joined to their variables without a crossing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variables are to stand in a line, with the clauses on either side and no crossing. Where a fuse has to pass through that line, a copy of its variable stands there. Pairs of new clauses keep the copies equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula may have at most %1 variables.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boulders</name>
    <message>
        <source>A boulder can only be pushed sideways, into an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks the way. Things roll off its edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty. Things fall through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks in all four directions, and never falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds things up until it is dug away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls, rolls off edges, and can be pushed sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls and rolls too, and must be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach it with every diamond taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four boulders and three pits make a path that can be walked only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take every diamond and reach the exit. Click a cell to walk there, or use the arrow keys. Boulders fall, roll off edges, and can be pushed sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: the miner is crushed, or shut in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports of a shaft must be the top and the bottom of one column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports of a path must be the two ends of one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A play counts only if every diamond can still be fetched.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>canvas</name>
    <message>
        <source>%1 edges</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>captions</name>
    <message>
        <source>A place that must be visited, because a diamond lies here. Its ways can be used in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any way in leads to any way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that can be used once. Crossing pushes two boulders into pits, and two more fall in behind. A second crossing would need more pits than are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first crossing works. It would work from b to a as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first crossing has used the path up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first crossing has used the path up, in both directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node of a graph. The player turns two mirrors, and can so send the beam from any way to any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two turning polarisers. They are in phase, so at some moment the beam passes both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beam gets through when both polarisers lie along it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One literal is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door x is opened from outside, by the gadget of its variable. One open door is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower corridor is always open. The player returns by it after the last clause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No literal is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the doors are closed, so the clause is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one-way passage. The player can drop from the ledge, but cannot climb back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a to b the way is free, as often as the player likes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player chooses the value of a variable by choosing a branch. The doors pos and neg stand for the variable&apos;s doors in the clauses: only one kind is left open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This branch opens the doors of the positive literal, and leaves those of the negative literal closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This branch opens the doors of the negative literal, and leaves those of the positive literal closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way back passes underneath, and changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A universal variable gives no choice. The gadget sends the player through the rest of the maze twice, first with the variable true and then with it false. Only then does it let the player out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First with true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entering makes the variable true: the doors of the positive literal open. The player goes on to the clauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then with false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back from the clauses, the player finds the way out closed. The only way on makes the variable false, and leads to the clauses again. After the second return the way out is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one-way passage. The door opens only from the side of a, and the player cannot leave without closing it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fork. The player whose turn it is picks one of two ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other way stays unused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diamond gives a variable its value. One player picks a side, and the node on that side stays marked. Later, nobody can move to a marked node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark on pos remembers that the variable is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark on neg remembers that the variable is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways merge into one. The middle node can be visited only once, so who comes a second time leaves the opponent stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come by a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first arrival goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come by b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ends a wire that is never used. Its job is to keep the chain pinned: no piece of it has a move that does not lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fork in a wire. The Grasshopper that is freed here has two safe jumps, so its owner chooses where the play goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s Grasshopper lands and closes a ring of pieces. A piece on a ring is not pinned, so Black&apos;s Grasshopper is free to jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same Grasshopper may take the other wire. Once it has left, the ring is open, and the newcomer is pinned for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two wires cross by sharing one Ant. A Grasshopper jumps straight along its own wire, so the play cannot turn the corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along one wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One jump clears the whole chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece that dares not move. Six Beetles of the opponent lie under the top one, and win if it ever steps off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece that can never move. It has five neighbours, and the opening between them is too narrow to slide through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tower of Beetles that guards a hex. The top Beetle loses if it moves unprompted, but wins at once if Black lands beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s Grasshopper comes next to the tower, and White&apos;s Beetle surrounds the Queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trick behind all Hive gadgets. A piece is pinned while it alone holds the Hive together. A landing that closes a ring sets it free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s landing closes a ring. Black&apos;s Ant is then no longer needed to hold the Hive together, and walks off to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wire whose two halves never touch. Wires must not close a cycle, since no piece on a cycle would be pinned. So a Spider carries the play across the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The landing frees Black&apos;s Spider. Its only safe walk closes a ring on the other side, which frees White&apos;s next Grasshopper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two wires merge into one, and the gadget remembers that it was used. The first Grasshopper to come passes the play on. A second one wins for its owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first Grasshopper has stayed, so the second jumps over it, and frees nothing that helps Black. Black must move, and every move surrounds Black&apos;s own Queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain that ends in a tower of Beetles. The tower dares not move, and each piece between it and the Hive is pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An existential variable. Black walks a Spider to one of two hexes, and the Spider&apos;s place is the value. A test that comes in later by t or f finds out where it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spider walks to the side for true, and stays there. The play goes on by yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spider walks to the side for false, and stays there. The play goes on by no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A true claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later Black claims that the variable is true, and the test comes in by t. The Spider stands on that side, so a black piece is freed, and wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A false claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black claims true again, but the Spider stands on the side for false. Nothing useful is freed, and Black must surround its own Queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first variable, where the play begins. Black walks a Spider to one of two hexes, and the Spider&apos;s place is the value. A test that comes in later by t or f finds out where it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A universal variable. White walks a Spider to one of two hexes, and the Spider&apos;s place is the value. A test that comes in later by t or f finds out where it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first variable, with a longer relay: Black&apos;s Spider frees a White Spider, and that frees the Grasshopper that leaves. The place of Black&apos;s Spider is the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s Spider is locked because it has no room to slide. Three jumps make that room, and then it chooses a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The play begins here. One Grasshopper is free, and it has just one jump that does not lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other piece is pinned, because it would split the Hive by leaving, or can only surround its own Queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dead end. The Grasshopper that comes here fills the last free hex beside its own Queen, and so loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run into it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White must move, and has nothing better. This is how a player who is stuck in Geography loses in Hive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece of wire that hands the play to the other colour. One Grasshopper comes in, and one of the opponent&apos;s goes on in the same direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sharp bend in a wire. A Grasshopper jumps only straight, so the one that comes in frees another, which leaves 120° to the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bend in a wire. A Grasshopper jumps only straight, so the one that comes in frees another, which leaves 60° to the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one-way path upwards. Lemmings walk up its ramps by themselves, and cannot come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one-way path downwards. Girders break the fall, and no lemming can come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last place of the tour. The lemming frees the prisoner, and no door leads on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the prisoner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That costs one Basher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place that must be visited, because a prisoner waits here. The lemming circles until the player bashes one of two doors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave by b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Basher frees the prisoner, and another opens the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave by c</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place that must be visited, because a prisoner waits here. Two ways lead in, and one door leads on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place that must be visited, because gold lies here. Its ways can be used in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that can be used once. The runner needs the guard&apos;s head to cross, and has to trap the guard in a pit on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An AND gate. An input is true if the player can reach it. Each input opens one of two doors in a row, so the output can be reached only after both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player visits b, and then comes in by a. Now both doors are open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One input only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player has not been to b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that can be used once. To open the middle door, the player must press a button that closes the door behind for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OR gate. An input is true if the player can reach it. Each input opens a door of its own to the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One input is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the other input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player must not get into a wire that is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A button may be left unpressed, but a plate may not. This gadget makes buttons act as a plate: nobody crosses without opening the door x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing takes three presses. The first opens x, and the last leaves the four inner doors as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A door in a corridor. Something elsewhere opens and closes it, and the corridor can be walked only while it is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open and pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door is opened from outside, and then the way is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass while it is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing inside the gadget can open the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave after one round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player has tried only true, and wants to leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one-way path with a lock. The first crossing costs a key, and later ones are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is spent, and the lock stays open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go the wrong way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player comes in by b, and wants to reach a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that can be used once: its floor breaks behind the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that costs one token each time it is walked, in either direction. Here the player has two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each crossing takes a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross without a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both tokens are spent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that can be used once. Who crosses steps on both plates, and so closes both doors for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain corridor. It joins two gadgets, and can be walked both ways at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There and back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking it changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node of a directed graph. A beam from a or b can be sent on to c or d. It cannot get from one way in to the other, since the polariser lets it pass along one axis only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gnomes are turned so that the beam goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An AND: the output o may point out only while both inputs point in. Every node needs a weight of 2 pointing at it. A heavy blue edge weighs 2, and a light red one 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each input lets a light edge turn towards the node before the output. With both, that node can do without the output&apos;s edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output tries to turn out with no input pointing in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take an input back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input must stay in for as long as the output points out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice passes a signal on by one of two ways. While the input i points in, one output may point out, but never both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This joins light edges to heavy ones, two at a time. A light edge may point out only while its heavy partner points in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass a signal on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heavy edge turns in, and then the light one can turn out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two signals cross without meeting. The edge e may point out only while w points in, and s only while n does. So any graph can be drawn in the plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West to east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal gets across, and the other pair is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North to south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An existential variable. The signal try takes one of two ways through, for true or for false. While it is passed on, the choice is locked, and only that literal&apos;s edge may point out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal goes on, and the edge pos tells the clauses that the variable is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal goes on, and the edge neg tells the clauses that the variable is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fanout copies a signal. While the input i points in, both outputs may point out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input turns in, and then both outputs can turn out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal of the whole graph. Its inner edges can turn only while the signal p is on, and they stay turned when it goes off again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal comes, the inner edges turn, and the signal is taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An end for an edge that must always point in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes inside need this edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An end for an edge that may point either way. The nodes inside feed each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing inside depends on the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least two of the four edges must point in. Four such gadgets make a crossover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A third edge turns in, and then another may turn out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A latch remembers one bit. It can change only while the edge unlock points in, and the edges zero and one show which value it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latch is unlocked, and then its inner edge turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it while locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge unlock points out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OR. Every node needs a weight of 2 pointing in, and each of its three heavy edges gives that. So the output may turn out while either input points in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source of a signal. Its three nodes feed each other, so its edge may turn out at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tap takes a variable&apos;s value from one way of a quantifier. The edge pos may point out only while the signal i is on, and neg points in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal comes in, and the literal&apos;s edge can turn out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A corridor that a ghost patrols. Pac-Man gets past only while a power pill lasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay with a pill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While the power pill lasts, the ghost does no harm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass without a pill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghost patrols the only corridor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A toll road, with one corridor for each direction. A ghost patrols each, so every crossing costs a power pill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A power pill and a patrolled road together. The pill pays for one crossing from a to b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pill has been eaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place that is worth visiting, because its coil makes the pipe much longer. The pipe can take the coil between any two of its ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the coil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipe comes in by one way, and leaves by another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that can be used once. It is one tile wide, so only one pipe fits in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipe starts here, at s. It can leave by any side and, by crossing itself, pass through once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave and come back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second visit closes the cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one-way passage. Who comes from b steps on the plate first, and so closes the gate ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clause with three wires. Its anchor is cleared as soon as one fuse burns in the colour of its wire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fuse sets off the clause&apos;s own bubbles, and the anchor is cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fuse burns black, and clears pos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fuse burns white, and clears neg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place that must be visited to paint its tiles. They crack, so it can be crossed only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any way in leads to any other way out, once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that can be used once, since the tiles at its ends crack. The ice between them needs no paint, so the path may stay unused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OR node is an empty room with three doors. An edge that points away blocks its door with a ball. With all three blocked, the player could never get in to roll one back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One edge stays in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block the last door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player rolls the large ball from one end of the tunnel to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block both ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player pushes the ball into an end without freeing the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock uses up the defender&apos;s turns. At every other move its spider steps towards a fly, and she must cut that thread at once. Meanwhile another spider walks on unharmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep her busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An existential variable. The spider threatens one fly after another, so the defender must cut a thread in each of three turns. Her second cut decides by which road it leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She cuts b–d. The spider can only go by c, and she must keep it from d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She cuts a fly off d, and lets the spider come there. It leaves by no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deadline. This spider reaches its fly at a fixed move, so the defender must spend one of her free turns on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She has no turn for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A universal variable. The spider walks past three flies, and the defender must cut each off just in time. She has no turn to spare, so the attacker picks the road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cut is forced. Then the spider takes the road yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same three cuts are forced. Then the spider takes the road no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A term of the formula, as a fly. A spider comes here on time only if one of the term&apos;s literals is false. By then the defender&apos;s last turns are taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The term is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delay. The spider needs a fixed number of moves to get through. There are more parallel paths than the defender has free turns, so she cannot close them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crossroads with a trapped Probe. The Probe gets out only after a visitor has carried off the minerals, and then serves as a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A canyon that a tank guards. A Probe that comes alone never gets through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A depot that only a Zealot trained in this crater can reach. So winning costs the minerals for that Zealot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy the depot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Zealot comes from the Gateway at g.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Probe is trapped behind minerals. It cannot reach the Nexus, so a visitor must carry them off to free it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visitor mines the field, and then the trapped Probe can leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A toll road. The tank destroys one Probe, and while it reloads just one other gets past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay with a Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Probe is lost, and the other gets through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Probe is trapped behind minerals. Without a visitor it never gets out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A room in which the player can spend time. The player&apos;s own trail walls it off, so it can be crossed only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that can be used once. It is one cell wide, so the player&apos;s own trail fills it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clause holds the territory gamma. Red can enter it from a row that shows a red stone, with a threat that White must answer. If White ever gets a free move first, it takes gamma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red enters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A literal is true, so its row is lit. Red&apos;s stone threatens the territory beta. White blocks, and gamma is Red&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White is first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red has made a move without a threat. White plays on d, and gamma is White&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column crosses a row that is not its own. A red stone here threatens the territory beta and is answered, but it brings the light to no other column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on the crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White blocks the threat, and Red has gained nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A literal: here a variable&apos;s column meets a clause&apos;s row. Red can play on i only if the column shows a red stone. That move also threatens the territory beta, so White must answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the light on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red&apos;s new stone is seen along the row, towards the clause. White blocks the threat, and Red is to move again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable. Whoever plays here first gets the territory alpha, a large dead end that nobody else can enter. Red&apos;s stone also shines up the variable&apos;s column, the port line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red takes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red plays on a. The variable is true, and its column now shows a red stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White takes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White plays on f. The variable is false, and its column stays dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clause is a row of doors side by side, one for each literal; here there are three. A door is open while its literal is true, so the player gets through exactly if the clause is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try to have both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player goes back and takes the other branch. Its plates close the first literal&apos;s doors, so the two kinds are never open together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An AND node: the output c may point out only while the inputs a and b point in. Outside the pink frame lie the tunnels of the three edges. The large ball inside is a key, which decides whose balls the player can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the pink frame lie the tunnels of the three edges. The player rolls a ball away from the door a, and may then roll one in front of c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball that blocks a door can be rolled back only from inside the room. With all three doors blocked, nobody gets in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge of the graph, as a tunnel with a large ball. The ball always blocks one end, and the edge points at the end that is open. Rolling the ball across turns the edge. The pink frame shows it between two more such tunnels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web with the hub is the clock. Every threat there costs the defender a turn, so she cannot stop the spider in the other web.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower web stands for the rest of the level, and needs her next three turns. She has none to spare: whichever spider she stops, the other reaches a fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spider is on its way to the term&apos;s fly. The two lower webs stand for the rest of the level, and need her last two turns. Whichever spiders she stops, one reaches a fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper web is the delay. The lower one is a clock, which takes every second turn of the defender. She cuts some paths, and the spider takes one that is still whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first Basher only lets the lemming out of the rig. Inside the gadget none is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A universal variable. It is tried as true first. When the signal sat comes back, a latch remembers that, and only then can it be tried as false. The signal sat passes out only while it is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal sat comes back for true, and the latch records that. Then the variable is tried as false. When sat comes again, it can go out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come in from behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until a lane has been walked from the front, the door at its end is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player comes back without having tried both values. The door d is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player will push the key down, roll the balls of b and a away, and only then roll the ball of c all the way across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player blocks c while a and b are both blocked, and can never get behind the ball of c again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player blocks b again while c is blocked. Then nobody can get behind the key, to push it back up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passage that can be opened from one end only, and then stays open. Its ports are walked through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a, the small ball rolls onto the large one, and out of the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passage that works in one direction. The box can be pushed aside from both ends, but only from one can it be brought back to its goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push the box aside and walk round it. The push that brings it back to its goal opens the way on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this side the box goes into a corner, and the level is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One plate opens the door, and another lies just behind it. The arrow keeps anyone from coming the wrong way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A visit to the button leaves the door open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passage closes the door again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top opens two doors. Each way uses one of them to get down, which leaves only the other to pay for its own exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A self-closing door with its button at its own entry can always be passed, and never backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One self-closing door holds the state. On the way in, each visitor opens an exit of its own, so it cannot leave by another tunnel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crate stops a slide in one of two lanes. The button pushes it into one, and the way through pushes it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The button pulls a crate out of the way. Whoever leaves by the exit drags it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pairs of boxes, which are all on goals while the door is closed. A pair that meets is stuck for good, which forbids every other use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gap that needs no Spider. Black&apos;s Ant is shut in a pocket between the two halves, whose openings are too narrow to slide through. If it stops halfway, it joins the halves and closes a cycle. That frees White&apos;s Ant in the wire, which wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The landing frees Black&apos;s Ant. Its only safe walk is right across the pocket. There it closes a ring, which frees White&apos;s next Grasshopper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An existential variable, with the moves of the paper&apos;s gadget. Black&apos;s Spider has no room to slide until a White Grasshopper jumps away. Two threats keep the players busy, and then the Spider&apos;s place is the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s Grasshopper makes room, and threatens a Queen. Black&apos;s pins it, and threatens one too. A White Spider pins that. Now Black&apos;s Spider closes a large ring, which frees another White Spider. The play goes on by yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spider walks the other way, and closes the other large ring. The play goes on by no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later Black claims that the variable is true, and the test comes in by t. White&apos;s Spider has left on that side, so the landing closes the large ring again. A freed Black Ant wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black claims true again, but nothing has moved on that side. Nothing useful is freed, and Black must surround its own Queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A universal variable, with the moves of the paper&apos;s gadget. White&apos;s Spider has no room to slide until a Grasshopper jumps away. Black must answer a threat, and then the Spider&apos;s place is the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s Grasshopper makes room, and threatens a Queen. Black&apos;s pins it by jumping away. Now White&apos;s Spider closes a large ring, which frees a Black Spider. The play goes on by yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later Black claims that the variable is true, and the test comes in by t. Black&apos;s Spider has stepped into its line, so the test jumps further, and frees a Black Grasshopper that wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces that the gadgets leave over, so that both sides have equal sets. Each holds the rest of the chain to the Hive, so it is pinned, whatever bug it is. A cap holds the last one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plate acts whenever it is stepped on, but a button may be left alone. A plate in a niche beside the corridor gives the player that choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player keeps to the corridor, and the door x stays closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player steps into the niche and out again. That opens x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plate that cannot be avoided, built without rock. The three gates round it never open. The lower one blocks the corridor, and the upper two keep the prince off the roof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only way on is to climb onto the plate, which opens the gate x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable. Popping the black pair makes it true, and the white pair false. The fuse then burns in that colour, and clears only the wires of the true literal. Until then, stone keeps every shot away from it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>catalog</name>
    <message>
        <source>There is a game “%1” already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route “%1” needs the game “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a route “%1” between these games already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route “%1” has no reduction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check</name>
    <message>
        <source>The strategy loses this play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy only draws this play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy has no answer after this play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This play can repeat for ever, so the strategy does not win it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1, “%2”, is illegal. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves are legal, but they do not solve the puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move was replayed by the rules alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate lacks the strategy that its claim needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy was played against every legal reply, by the rules alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule sets a variable that is not its player&apos;s to set, or looks at one that is not set yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked by a SAT solver: no play beats this strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of certificate proves nothing about this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit this web or its premises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its exchange of places does not map the web onto itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof has no claims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof names places that this web does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is wrong. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is used on two different webs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cut stops all its attacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its steps are no legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its steps reach no fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cuts a thread that is gone already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The places that it exchanges are not cut alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last claim is not about this position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 is wrong. The spiders have a move that it does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every carrier was checked by the rules (claims: %1), assuming that more threads or spiders never hurt the attacker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every box was checked against all joint moves, by the rules alone (claims: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof is of another board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy&apos;s next move, “%1”, is illegal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two statements of the rules disagree about these moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from a listed position solves the puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way to a listed position has an illegal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move leads to a position that is not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lists a state that does not exist, or one twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play reaches a state that it does not list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It calls a state hopeless that is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It joins a region that does not exist, or one twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region %1 of the proof is wrong. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof ends before any region is hopeless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its premise does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite %1 is wrong. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The checker has its own statement of the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer has no certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A certificate would be too large: it would list more than %1 positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a proof of another answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The premise of each rewrite of the formula was tested (rewrites: %1). On what they leave, a SAT solver finds no play that beats the winner&apos;s strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each region no flip leaves the listed states, and the target is not among them (regions: %1). The checker has its own statement of the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node has too many edges for this kind of proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play in one part of the level was tried, and none makes its balls into snowmen. The checker has its own statement of the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each zone of the level was played out against its summary, and the summaries together never reach the goal (zones: %1). The checker has its own statement of the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zone can be finished in a way that the proof leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1 has a spider wait, but on this web every spider must move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every carrier was checked by the rules (claims: %1), assuming that more threads or spiders never stop an attack in which no spider waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result, though not the margin, was played against every reply that can matter. The checker has its own statement of the rules, and assumes that an extra or stronger stone never hurts its owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree of threats does not hold on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof has no answer to a stone on %1,%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the proof calls a territory or a door is none on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof lists positions (%1) that no move leads out of, and none is solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof lists positions (%1) that no walk leads out of, and none is solved. The checker has its own statement of the rules, and assumes that an open door never hurts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ways into each territory were tested, and every reply to the winner&apos;s threats (territories: %1). The checker has its own statement of the rules, and assumes that an extra or stronger stone never hurts its owner.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>circuit</name>
    <message>
        <source>Monotone circuit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate AND and OR gates. It is the way to P-hardness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to light a true input, an OR with a lit input, or an AND with all inputs lit. Light the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve finds the value of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is lit!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: nothing more can be lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A true input can always be lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A false input can never be lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An AND needs all its inputs lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OR needs one lit input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gate whose value is asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make “%1” an input or a gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No wire may lead into the input “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No wire leads into the gate “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wires form a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no output yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is lit already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every gate was evaluated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>%1. Run with --help for the usage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such route from %1 to %2. “reduce --list” names the routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route is broken on purpose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The board is searched instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file stores no source to carry a verdict over from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is not the one that its source reduces to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer has no certificate, so %1 was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--qdimacs needs a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a search can show that a solution is shortest. The board is searched instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This route has no parameter “%1”. “reduce --list” names them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This route has no gadget “%1”. It has: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--shard takes I/N with I from 1 to N, or from 0 to N − 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such route to %1. “reduce --list” names the routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verify needs a gadget&apos;s file, or --all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--find-loss needs a puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position of the game “%1” cannot be played as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--as needs a position in which no move has been played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an unedited board of a route for a restricted player has a short strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--commit takes a strategy&apos;s file, or one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is committed. %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--estimate needs an unfinished game of Hive or Tumbleweed, of the size that people play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would replace an input with less than it holds. Write to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no failing play, so %1 was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No thread is to be had, so only the search heeds the limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checker rejected the proof, so nothing is claimed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record ends with the moves played. Later ones are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in for %1 must have the contract “%2”, and this gadget has another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in for %1 must have the same contract as that gadget, and this one has another. Begin from a copy of it, and change only the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a file nor the id of a built-in gadget. “verify --all” names those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The board is explained in its own terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget has no contract. This is what it does, starting in state 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o writes one failing play, so it takes one gadget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file also holds a formula or rules that were still being typed. The last complete text is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>campaign needs --to GAME or --with KIT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--with takes at most one kit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kit starts from the game “%1”, and the file is of another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --with, the gadgets say which game it is. Leave out --to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce needs FILE, -o OUT, and --to GAME or --with GADGET. Or give --list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is taken as a position of %1. To reduce it as a position of %2, give --via %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No check was asked for.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>completion</name>
    <message>
        <source>It has too many states, and is put off until last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to fill the region is ruled out that has at most one allowed piece on a node, and one edge between two nodes or as many as are drawn. New edges are at most 3 long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to fill the region is ruled out that has at most one allowed piece on a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The condition “%2” had to hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The free region is too large: it may have %1 places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is free yet. Mark a region for the search to fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The free region is too large for pieces that are wired to each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is nothing that the search can put down. It knows: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a gadget that meets its contract can shrink. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these ports, in this frame and from the kinds of pieces that it has, nothing below size %1 passes. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no condition “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>connectivity</name>
    <message>
        <source>There is no goal yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connectivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does a path lead to the goal? With arrows that is NL-complete, and without them it is in L.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the token along the edges to the goal. An arrow leads one way only, and no node may be visited twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a shortest path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the token must go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search met every node that can be reached, and the goal is none of them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>deflektor</name>
    <message>
        <source>A game that is provably easy: every level is a question of undirected connectivity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light every orb, and then the exit. Click a mirror that the beam hits, then where it should go. All polarisers turn one step whenever you wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the beam pass only along its slit. It turns with the clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has too many orbs and mirrors for its graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level was turned into an undirected graph. A path through it gave the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level was turned into an undirected graph, and no path leads through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbs can be lit in any order, so they are taken one after another, and the exit last. Each gets a stage of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The orb at (%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path crosses this stage exactly if the beam can be brought here in some phase of the polarisers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light can pass here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph will have %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the polarisers have turned by %1 × 22.5°. The laser L, the mirrors in reading order and the goal G are joined where light can pass. A mirror can send it anywhere, so no edge needs a direction.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>doom</name>
    <message>
        <source>Ledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height 2: too high to step onto from the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height 1: leads from the floor to a ledge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps up by one, and drops by any height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tagged block of height 2 or 0. It carries whoever stands on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines on the floor raise and lower blocks. No monster is needed to make that PSPACE-hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too high to step onto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell of the maze becomes three cells of corridor. That keeps every line away from every sector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door %1 becomes a sector that is too high to step onto, and its plates become lines across the corridor. No line touches it, or the marine could ride it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line along one side of a cell. When it is crossed, a ring lowers its sectors and a cross raises them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit. Click a cell to walk there, or use the arrow keys. Crossing a line with a ring lowers its sectors, and one with a cross raises them. You can step up by one, and drop by any height.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>doors</name>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way on to the clauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player gives each variable a value by walking one of its two lanes, which opens doors. A clause can be passed only through an open door. Each ∀ demands both values before it lets the player on to the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is universal, so there is no choice. The player takes the true lane first. The way to the goal opens only when it has come back and taken the false lane too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is existential, so the player chooses: the left lane for true, or the right one for false. Neither lane can be walked back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable&apos;s true lane opens the doors of its plain literals, and closes those of its negated ones. The false lane does the opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clauses&apos; rails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each clause has two rails. Only a door leads from the upper to the lower, and only the lower leads on. So the player gets past exactly if a literal is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the last clause, each ∀ sends the player round once more, the innermost first. So the goal can be reached exactly if the formula is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each literal gets an open-close door, in its variable&apos;s column. All doors start closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The green tunnel opens it, and the red one closes it. The third can be walked only while it is open, that is, while %1 is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives %1 a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way on to the next variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lane that makes %1 true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rail of clause %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network of doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is too large for a network of doors: its variables times its clauses may be about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coloured lanes set the doors, and grey rails test them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vertex has a tunnel for each of its edges. Walking in turns that edge outward, and walking back turns it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its heavy edge can be turned outward only while both light ones point in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge can be turned outward only while another points in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between two flips, the player can walk to every tunnel of every vertex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge is a corridor from tunnel to tunnel. Walking along it flips it. The goal lies at the edge that must be reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices to walk through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reduction takes at most %1 vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither an AND nor an OR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one edge must have a target, which is to be reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no network of self-closing doors for a box with its ports in this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing doors stay, and so does whatever else the kit has a gadget for. Everything else becomes a small network of self-closing doors that does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the network before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A self-closing door with its button at its own entry can always be passed, and never backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open-close doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One self-closing door holds the state. On the way in, each visitor opens an exit of its own, so it cannot leave by another tunnel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top opens two doors. Each way uses one of them to get down, which leaves only the other to pay for its own exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wires stay as they were. Where one only leads from an exit to an entry, that entry needs no diode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edge becomes a path that can be used once. A location has only three, so it cannot be visited twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal lies behind one more such path, at the start. So the player must visit each location once, and come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player starts here, and must come back to reach the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level cannot be won before the player has been here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locations and paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planar network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boxes stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level lies in the plane, where corridors cannot cross. The boxes stay where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crossover lets each of its two ways pass, and lets nobody change from one to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossovers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each wire now runs from crossover to crossover, and no two cross.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the free region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a port</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>It was stopped before it finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit ran out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory limit ran out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on positions ran out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The QBF solver found rules that win against every play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SAT solver showed that no choice of edges makes such a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search found a solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search tried every reply to the winning moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search worked back from the end through every reachable position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checker rejected the proof, so nothing is claimed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof saved with this document did not pass the checker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This proof was saved with the document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved by search from here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way on was found. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is only a guess. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the only legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried over: this follows the source&apos;s strategy through the construction. The board was not searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source&apos;s strategy has no winning way on from here, so the engine takes over. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search met every reachable state that it could not rule out, and none is solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Solve tells at which move it was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It plays the saved strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reply beats the saved strategy. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This play has left the saved strategy. Go back to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved strategy is not known to win this position. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the committed strategy&apos;s move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The construction does not say how to go on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move is an estimate, from looking %1 moves ahead. Nothing is proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level falls apart into %1 rooms. Every play in each was explored, and then every way from room to room that can be of use. None wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This proof shows who wins, but has no moves to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The QBF solver simplified the formula, and found rules that win what is left against every play.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>Three doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A valve lets nobody back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copycat (true)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing too early (false)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parity, not in CNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An inner quantifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cities: the last letter starts the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pentagonal prism</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Petersen graph: not planar, no cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tangled dodecahedron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the triangle round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse one edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three parallel edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow makes balls grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knock it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep off the snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls are enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four balls high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tall, one short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen in the doorway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken choice: the other player chooses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken diamond: a shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken join: a trap on the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken clause: a gap to the way back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken door: a way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken existential quantifier: no doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existential quantifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken universal quantifier: no valve b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken universal quantifier: no valve c</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Universal quantifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken single-use path: a plate is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-use path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken valve: the door stays open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken corridor: a door that closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken and: one input is enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken choice: a fanout instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken converter: one edge too heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red-blue converter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken crossover: only a half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken existential quantifier: a fanout for the choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken fanout: only a choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fanout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken final latch: blue edges for the red pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final latch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken universal quantifier: it need not forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken forced end: one edge too heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken free end: it never lets go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken half crossover: one edge too heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken latch: one edge too heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken or: one input too light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken source: one edge too light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken tap: one edge too heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken AND: used for the other target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND whose heavy edge ends pointing in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failed AND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken AND: no guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND whose heavy edge ends pointing out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken OR room: a door to the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken segment: a way past the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge segment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White wins in two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White wins in one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White wins in three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new game with Mosquito, Ladybug and Pillbug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One variable serves both clauses (Red wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four clauses round a square (White wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap the spider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two flies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two spiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new game on side 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side 8, scored as on the game sites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An endgame to solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest reduced board (Red wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two short clauses (White wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken dead end: a chain ends in an Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end without a dead piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken chooser: the freed Ant is the chooser’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken crossing: an Ant in the corner is free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken dead piece 2: the tower is too low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead piece 2: a Beetle tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken dead piece 1: two sides are open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead piece 1: walled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken dead piece 3: one Black Beetle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead piece 3: a tower that guards a hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken freeing: the Ant is free from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeing a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken gap: the Spider may turn back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken join: the second arrival frees an Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken chain: no dead piece at its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken start: a second jump is safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken stop: the wrong Queen is surrounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken turn switcher: a second jump is safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn switcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken 120° changer: a second jump is safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>120° direction changer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken 60° changer: a chain ends in an Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>60° direction changer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock as a plain path, as we read the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock for two terms, escorting a spider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existential quantifier as a plain fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadline f, a thread too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadline f, with three turns taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Universal quantifier, a fly fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Term h, a leg too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Term h, with the last two turns taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay k, a path fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay k for three terms, beside its clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken clause: the guard is too strong to threaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause: Red enters with a threat, or White takes γ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken crossing: a stone hides the column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing: the light stays in its column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken incident: its cell is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident: Red passes the light on with a threat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken variable: one cell, as we read the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable: who takes it first keeps α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two votes of three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One vote of three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K₄</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangular prism</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cubic, with a bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tutte’s graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows with a cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows without a cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Fano plane (Red wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken AND gate: a wall is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND gate of buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken 2-buttons: a door stays open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-use path of 2-buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken OR gate: a wall is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR gate of buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken 3-buttons: one forgets the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate of 3-buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken locked path: no arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked one-way path, with one key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken path: a way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakable path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken toll road: paid only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toll road, with two tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND gate of plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR gate of plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A false formula that the defender wins with plain f gadgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way streets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-way streets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three orbs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two valves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A valve the wrong way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two kettles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross your own pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two coils</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too long by far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dungeon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x and not x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dead ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location whose diamond is walled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with a diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of four boulders, with a pit too deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of four boulders, one of them on an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of four boulders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright path, with no boulders on top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright path of four boulders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction whose mirrors cannot see each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction of two mirrors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two polarisers out of phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two polarisers in phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause with steps beside a sector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop that is only a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existential quantifier with steps beside a sector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Universal quantifier with steps beside a sector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valve whose line touches its sector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node without its polariser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node with a polariser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location whose ring is cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with a coil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path with a hydrant in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path for one pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with no room to cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start that is passed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause with a gate that can be climbed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existential quantifier, without pedestals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Universal quantifier, without pedestals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valve with its plates on level ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause that sets its fuses off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause of three wires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable whose fuse is too thin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with only one crack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location of cracked tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of ice, without cracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ghosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One canyon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two canyons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As we read the text: no head start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road that is too short for the patrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road with a pill that lasts too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power pill and patrolled road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canyon with a lane out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canyon, for a lone Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crater with a ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trapped Probe without a Nexus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trapped Probe and a visitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canyon whose tank reloads too soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canyon, with a second Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trapped Probe beside a Nexus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trapped Probe, alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with a trail across it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path without a head start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path between two opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design a Hive turn switcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design a one-way path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design a single-use path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a corridor wide enough?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design an AND from thick and thin edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design a Snowman edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First bash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two prisoners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Basher short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short path of four boulders, with a boulder missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short path of four boulders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken existential quantifier: the Spider is free too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existential Spider quantifier/tester</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken first quantifier: a false literal wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Spider quantifier/tester</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken universal quantifier: a true literal loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Universal Spider quantifier/tester</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken small dead end: an Ant is left free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end of 14 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way up with steps for ramps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way down without girders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last location, without an exit for the avatar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with two doors, whose prisoner paces to and fro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with two doors, whose cage has a wall of earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with two doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with two ways in, one of them without its ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with two ways in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location whose gold lies in a pit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location with gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path on the guard&apos;s head, without a pit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path on the guard&apos;s head, whose way out leads to one end only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path on the guard&apos;s head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaft with a guard, and a ladder where there should be a drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaft with a guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken small single-use path: a plate is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small single-use path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken small half crossover: an edge is too thick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small half crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken small valve: a plate is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small valve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken short edge segment: the ball can be walked round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken relay quantifier: the freed Ant is White&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First quantifier/tester with a Spider relay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken lock: the Spider has room to slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spider locked by Freedom to Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridor whose house is too near its end for five pills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One corridor, under all five pills of a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrolled road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short edge segment: a turned ball blocks the way across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossroads without a Nexus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossroads with a trapped Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two valves as parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latch with a way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way with a straight exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a self-closing door made of a symmetric one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggles and a crumbler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing door without its closing plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing door of plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover without a diode at an entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diode whose button is out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open-close door whose opener can leave early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open-close door with a way round its state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice door without its crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing door on ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulling door that lacks a crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing door for pulling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing door that lacks a box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reversed door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open-close door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One polariser, twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare fuses: two spare shots cheat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ∀ gadget, in the game of “y can copy x” (Red wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ∃ gadget, between two ∀ (Red wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower defence against a disclosed attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken gap without a Spider: the Ant may stop halfway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap without a Spider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken existential quantifier/tester: a Queen beside the threat is an Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existential quantifier/tester with the paper&apos;s moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken universal quantifier/tester: a Queen beside the threat is an Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Universal quantifier/tester with the paper&apos;s moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken chain of spare pieces: the Ant in a sharp bend is free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain of spare pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken button: the plate lies in the corridor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Button made of a plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestal with no gate under its plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestal without walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable whose fuse is bare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable with a forking, shielded fuse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>explain</name>
    <message>
        <source>With %1: through the clauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back for %1: through the clauses again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back for %1, then %2: through the clauses again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And so on for the other values, to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value is left to try, and the way to the end is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tries another move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 must not stray. Moves that lose like this one: %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stray move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can force %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, cost %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at phase %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ⇒ %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States that are not drawn: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget allows “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget does not offer “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 while %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can occur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget&apos;s own goal is reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the event “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>either %1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exactly if %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if %1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exactly while %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget remembers these bits, all off at first: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changes only while %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every signal can change at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plays show each thing that its contract lets it do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gadget does not meet its contract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (carried over)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved by search. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other cases are too many to list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays shut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both clauses hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all %1 clauses hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player sets %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level demands %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever else is chosen, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To begin with, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clause %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further moves: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone from the board: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player pushes the %1 to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player pushes the %1 to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player pushes the %1 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player pushes the %1 down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player takes the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player reaches the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to take away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece of the gadget starts there. What lies outside it is the rig, which only brings the play to its ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without this %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is needed: without it the drawing is no legal gadget. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing breaks: without it the gadget still meets its contract. It may yet help the gadget to fit into a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is for is unknown. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is needed. It has been taken away, and now the gadget fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is taken away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The play is then forced for a while (moves: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest is forced (moves: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and wins in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else (moves: %3): %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1, or the like (moves: %3), %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else loses too (moves: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else loses too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, %2 stays shut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here the construction knows no way on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, because %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, because with %3 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, because the source (%2) has the answer “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the source: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1&apos;s first turn, any other move loses at once. %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else that %1 tries loses too, as the search shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else that %1 tries loses too, as the gadgets&apos; checks show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All this is carried over from the source. No search of the board has confirmed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One play that ends so, of length %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, %2 fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The play goes no further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No variable has a value yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A twin needs a formula with all its quantifiers in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change of one literal turns the value of this formula. Try a tighter one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formulas differ in one literal: %1 on the left, %2 on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its contract has no event: the gadget&apos;s job is to stay as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheat: this move is no part of the gadget&apos;s job, so it should lose. Here it does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheat: at this point the contract does not allow “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheat: at this point the contract does not allow “%1” with this result: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values so far: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins all the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is as far as it goes. Of all the plays explored, none gets nearer to the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 inside the frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 outside “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search of the board proved the verdict, but not every line here. Those marked “carried over” were only worked out from the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search of the board proved the verdict, and agrees with this explanation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gadget has no contract yet. The plays show what it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at a distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player walks on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution (moves: %1):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner is decided, and the rest of the play is left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>--step needs a document that was made by a reduction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps of this reduction run from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--export takes exactly one FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--step goes with --export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A route that is broken on purpose gives no answer key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 different small instances were found. Ask for fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: worksheet %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides, handouts and worksheets are written as .pdf or .html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture is too large for TeX. Export a selection or a step, or use PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure is written as .png, .svg, .pdf or .tex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--region takes left,top,right,bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet has 1 to %1 exercises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no play to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plays run from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An animation is written as .gif.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--as takes board, schematic, strategy, diagram, arrows, strip, animation, slides, handout or worksheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides and handouts need a lesson or a reduced board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet needs a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board was built from a formula. Write that formula down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board was built from a graph. Draw that graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can this be solved? If so, trace a solution on the board. If not, mark where every try gets stuck, and say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to move. Who wins? Trace one play on the board in which the winner plays well, and say why the loser can do no better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A and B are both meant to be this gadget, but one is broken. Which one? Draw or describe a play that shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the source. By search: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the board: its cells, pieces, or nodes and edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the formula in literals, or of the graph in nodes and edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--without takes badges, numbers, grid or outlines, with commas between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a board that is made of gadgets has a schematic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kit&apos;s article is written as .tex.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MB, and could not be opened again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strategy has at least one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route “%1” between these games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extension does not name a known kind of file. These do: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “format” must be “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has format version %1, and this Gadgetry reads up to version %2. Open it with a newer Gadgetry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document holds one position, whose index is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position of the game “%1” cannot be written in this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no gadget: it has no key “lab” with ports and a contract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no document and no record of a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file would have more than the limit of %1 values, and could not be opened again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds %1 games, counted from 0. This is game %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written in this format, it could not be read again. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format does not keep: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pieces on the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the names of the variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the values given so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moves played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other games of its file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its game (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source that it was reduced from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gadget&apos;s ports and contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unfinished text of the formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This proof is of another position than its document&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 That line of play is opened up to there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text before and after the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved steps do not build the saved board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no part of a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which gadgets were stamped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unfinished text of the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text must hold only whole numbers, between spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers in this text must come in groups of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walk names a move that there is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rewrite has the number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text must name a cell.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>formula</name>
    <message>
        <source>A formula file holds one formula, whose index is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula was converted to prenex CNF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DIMACS has no universal quantifier. Use .qdimacs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula needs one of the keys text, qdimacs and qcir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are fewer names than variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QDIMACS formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DIMACS formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QCIR circuit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players set the variables of a quantified formula. Every PSPACE proof here starts from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∃ and ∀ give their variables values, from left to right. Then ∀ picks a clause and ∃ one of its literals. ∃ wins if that literal is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve decides whether the formula is true, and finds the winner&apos;s strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∃</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True: ∃ wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∃ has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∀</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False: ∀ wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∀ has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a clause that you claim is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a true literal of that clause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables are assigned in prefix order: the next move is %1 or %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All variables have values, so ∀ picks a clause, c1 to c%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∃ must pick a literal of the clause that ∀ picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula needs more than the limit of %1 gates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no meaning in a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LaTeX command “%1” has no meaning in a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This subscript is not closed, or is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name starts with a letter: write x%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula has more than the limit of %1 variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quantified, and so read as existential and outermost: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no formula yet. Try: exists x forall y: (x | y) &amp; (x | !y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“^” is read as exclusive or. Write &amp; for and.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A connective such as &amp; or | is missing before “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula ends too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable or a bracket belongs here, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable must follow “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable %1 is quantified twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prenex form would be more than %1 times as large as the formula. Move some quantifiers to the front yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a name of letters, digits and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line such as “g = and(a, -b)” or “exists(a, b)” belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a gate: use and, or, xor, ite, exists or forall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of inputs of a gate “%1” must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only exists and forall gates hold a semicolon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line “output(…)” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text above the header was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A circuit has exactly one output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gate %1 is already defined differently on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be quantified, since it is not a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gate %1 depends on itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last clause lacks its closing 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header “p cnf VARIABLES CLAUSES” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header must read “p cnf VARIABLES CLAUSES”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a second header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantifiers must come before the clauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quantifier line holds positive numbers and ends at its 0; “%1” does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a literal: a whole number belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header counts %1 clauses, but the file has %2. All were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header counts %1 variables, but the file uses variable %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This formula is too large to write as typed text. Use QCIR or QDIMACS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free variables are outermost, though this line comes later.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::AnnotationBar</name>
    <message>
        <source>Annotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::AssignmentDialog</name>
    <message>
        <source>Export an Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students, one on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each student gets a copy of this lesson without its answers and notes, and hands in a file of moves, drawings and answers. To mark those, drop their folder on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All students get the same tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pages differ from student to student: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pages ask for a drawing, which a web page cannot take: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would write over the lesson itself. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of these names are in that folder already: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web page, which needs no installation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson file, to open in Gadgetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. Files written: %2. They are in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::AssignmentTree</name>
    <message>
        <source>Assignments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each path from the top is one walk through the clauses. ¬x stands for x false.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::BoardEditor</name>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put down a gadget from the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a gadget of the selection, or of the whole board, and check it in the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the nodes that Complete may join by edges, ports too. Click one again to fix it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over the cells that Complete may fill. Drag from a free cell to fix cells again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schematic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each stamped part as a box, and what joins them as wires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Drag a port to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn what follows the pointer, or the selection, or else the whole board (Ctrl+R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror what follows the pointer, or the selection, or else the whole board (Ctrl+M)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selection (Ctrl+C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste (Ctrl+V)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something first, with the leftmost tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard is empty. Select something and copy it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no board. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where it should go. R turns it, M mirrors it, and Esc puts it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put It Away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift into the Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp a Gadget…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make This a Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Port %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port&apos;s name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename This Part…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part&apos;s name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dissolve This Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dissolve a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Copy of This Part</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::CampaignDialog</name>
    <message>
        <source>Test This Reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each random instance is solved, reduced, and solved again from the bare board. The two answers must agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables, at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes, at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree: %L1 · Disagree: %L2 · Unknown: %L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreed by replaying the translated solution, not by search: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrinking a disagreement…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ The answers differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1. Board: %2. The instance was made as small as it would go, and is open in a new tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No disagreement was found, but not every instance was decided. Unknown is not agreement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ All agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is evidence about these instances, and no proof of the reduction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds per search</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::CandidateStrip</name>
    <message>
        <source>Each candidate appears here while the search runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the check said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It meets its contract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result, tidied up and checked.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::Canvas</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the same position in another dress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show coordinates, where the hexes are large enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>q, r</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ChoiceBar</name>
    <message>
        <source>This play has left the construction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chooses. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After some forced moves, %1 chooses. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here the construction needs no further choice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ClockBar</name>
    <message>
        <source>One tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let one tick pass (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play in real time, or pause (P)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the ticks back, one after another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed %L1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P starts the clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused: each key is one tick. P runs on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow key starts the clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Home key goes back to the start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a few letters of a command, an example or a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command has all of these words.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::CommitmentPanel</name>
    <message>
        <source>Play this reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restricted player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side discloses a strategy and keeps to it. The engine finds the best reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof&apos;s strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved strategy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a strategy, or a document that was saved with its proof</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ContractDialog</name>
    <message>
        <source>State the Contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from what was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas over the signals (%1), each true while it is on. One signal or hidden bit changes at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes only while</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible while</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none, or names such as: m p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line each, such as m: unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line each, such as a → b: x | y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one state to another to add a transition, or to an empty spot for a new state. Whatever is not listed is a cheat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever the rule does not allow is a cheat, and all that it allows is demanded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ContractStrip</name>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contract: what the gadget must do, seen from its ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract does not fit. This is what the gadget does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box is a state. An arrow is a way through, and its label the next state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow is a way through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed or grey: allowed, but not demanded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ The gadget allows this, and must not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>? The gadget fails to offer this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check found no difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour: what the gadget does, seen from its ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ContractTable</name>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget must offer this. Otherwise it only may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this transition</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ContractView</name>
    <message>
        <source>Contract</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::DemonstrationView</name>
    <message>
        <source>The move before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run or pause this play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a tab of its own, with the engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying every play of this gadget…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no play to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why is this here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking it away, and checking the rest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around the gadget is its rig: a board that leads to each of its ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the gadget alone. Click any piece to ask why it is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level to win here. Try to break the gadget&apos;s contract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level to win here. Get through the gadget as its plays do (%1), or try to cheat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click what is marked to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the arrow keys, or click a cell.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::DocumentModel</name>
    <message>
        <source>Rebuild the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::DocumentTab</name>
    <message>
        <source>Gadgetry document (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that Gadgetry opens (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No copy is being kept for recovery. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson (*.lesson)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” may hold more than Gadgetry has read from it, such as comments, colours or further graphs. Replacing it loses them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy was written to “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 All of that is still in “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 This tab is therefore still unsaved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drawing has changed, so its moves and comments are gone. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Rules and the Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kit (*.kit)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::EnginePanel</name>
    <message>
        <source>Find the shortest solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark moves won or lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions: %L1 · %L2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time and memory limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animate the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source&apos;s answer carries over, even to a board too large to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After move %L1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proved by search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ %1 The play: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has been edited, so nothing carries over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board and its source disagree. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried over to the start of this board: %1. That rests on the reduction, not on a search of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow its solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needed: %L2, and no fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in this solution: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was unsolvable from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was lost at move %L1. Before that move it could still be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Not so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proved by search, with one side committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess first, then reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin under best play: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is counted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Checked. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ExplanationView</name>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a line to see it on the board. Click to play it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board as shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black and white, for print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A play, as numbered arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A play, as a strip of boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A play, as an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schematic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides, or a web page to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A handout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet and its key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page (HTML)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key goes to “%1”, which exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1, and the key as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names of ports and gadgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlines of gadgets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::FormulaEditor</name>
    <message>
        <source>How to type it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The symbols themselves work too, and quantifiers may stand anywhere. QDIMACS, DIMACS and QCIR files open from the File menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables: %L1 · Clauses: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables: %L1 · Not in CNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Choose Play to play it, or Watch to see it become a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the formula</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a formula, such as  exists x forall y: (x | y) &amp; (x | !y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write exists, forall, ! for not, &amp; for and, | for or, -&gt; for implies, &lt;-&gt; for equivalent, and xor. Unicode and LaTeX work too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made from seed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random formula. The arrow sets its size and seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This formula is too long to edit here. Typing replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is too long to type. Save it as a .qbf file and open that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The last complete formula stays in use.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::FormulaView</name>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes in a later step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::GadgetSearch</name>
    <message>
        <source>Shrink the gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete the gadget</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::GameCard</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See a reduction build its board, gadget by gadget</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::GraphEditor</name>
    <message>
        <source>Click to add a node. Drag from a node to add an edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a node. Drag from a node to add an edge; drag away and back for a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Click a node to put it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag over nodes and edges to delete them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put nodes on a grid as they are added and moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redraw the graph, without crossings if it is planar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %L1 · Edges: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing planarity…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Planar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Not planar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untangle draws it without crossings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It contains a subdivided %1, which no drawing can uncross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph would grow past the limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an edge to turn it round in the drawing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Click a node to put it there, and again to take it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Click an edge to mark it so, and again to take the mark off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a node to move it, or drag round several. Shift adds to the selection. The right button pans, or gives a menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To wire gadgets together, take the Add tool and drag from one loose end to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick Up as the Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a port of a box, or from a node, to lay a wire. Click to add a node at which wires can meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place the box that is chosen in the panel. With Wire, drag from one of its ports to lay a wire.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::GraphInspector</name>
    <message>
        <source>Click a node or an edge to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That name is empty, or taken already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight is a number, such as 2 or 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1, this edge stands for a path of that many edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mathematics goes between dollars, as in $x_1$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the Edge Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the Edges Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name, or $x_1$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn them round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1 o&apos;clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::GridEditor</name>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from corner to corner. Hold Shift to fill the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill a region of equal cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to clear cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a piece that acts to the piece that it acts on. The same drag again removes the wire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Place it, then wire it with the tools above the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board has at most %L1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Change its pieces on the left, or with the right button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose something on the left, then click or drag on the board. Ctrl+click picks up what is there. The right button pans, or gives a menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick Up as the Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill with the Brush</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::GridSelection</name>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::HandTray</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::HandsDialog</name>
    <message>
        <source>Pieces in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty both</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::HexEditor</name>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to select, with Shift to add. Drag the selection to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill a region of equal hexes. An empty one must be closed all round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to put a piece on top. The pieces that it covers are shown small, the lowest on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to take the top piece off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At (%1, %2), from the top:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose something on the left, then click or drag on the board. Ctrl+click picks up what is there. The right button pans, or gives a menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick Up as the Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill with the Brush</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::HexSelection</name>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::HomePage</name>
    <message>
        <source>Gadgetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardness proofs for games that you can watch, play and check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of reductions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game or lesson has those words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The five papers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of these games is PSPACE-hard: at least as hard as deciding a formula with ∀ and ∃.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search games, authors and lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your recent files will be here. A formula, a graph, a level, a game record or a lesson can be dropped on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See a formula become a board, gadget by gadget, and why that makes the game hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve a puzzle, play against the engine, or draw a position and ask who wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the cheat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the engine find one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design a gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget is a piece of a board that does one job. Draw one, and learn at once whether it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a PuzzleScript file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your proofs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove a game hard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::KitCard</name>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::KitPage</name>
    <message>
        <source>Kind of proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kit is the few gadgets that a theorem asks of a game. Fill each role below, and Gadgetry builds the levels of the proof from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the article…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on random input…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this kit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the proof relies on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That gadget was not taken: the kit&apos;s other gadgets do not exist under its rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That gadget was not taken: no player walks through the gadgets of its game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proof for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gadget is tried in every way in which a level can hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ This is a proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a proof yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▶ Show how it fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cited, and not checked here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Found for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the engine find one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a Gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadget (*.gadgetry)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::KitTab</name>
    <message>
        <source>A proof for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Kit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kit (*.kit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kit was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. The proof is now on Home and on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the Article</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LaTeX article (*.tex)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the article…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The article is in %1. Compile it with pdflatex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The article was not written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LabPanel</name>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States: %L1 · %L2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to the library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a reduction with this gadget in the place of a built-in one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reduction takes gadgets of this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget&apos;s name in your library:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ It is in the library now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Meets its contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States explored: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gadget is too large to check as you draw. Press Check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the picture under the drawing shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▶ Show how it works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▶ Show how it fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contract says what the gadget must do. Choose one to have it checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ports yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the gadget. Then mark its ports, the places where it meets the outside, with the Port tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No contract yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored. The picture under the drawing shows what the gadget does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use in a reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of %1 (same contract)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of %1 (another contract; ports: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The letters belong to the parts. Mark where the whole meets the outside, with the Port tool.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LectureView</name>
    <message>
        <source>One moment…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LensBar</name>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LessonCommands</name>
    <message>
        <source>&amp;New Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add This View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which lesson does it go to? It comes after the page that is open there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LessonForm</name>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the board as it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it as the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a text page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this page earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this page later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page&apos;s title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown, such as **bold** or a list, and mathematics such as $2^n$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture was not added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LessonTab</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson (*.lesson)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building boards of growing size…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save my answers (%1 of %2)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this page on the left. To add a board, set it up in any tab and choose Lesson ▸ Add This View to My Lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further problems: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson is saved, but needs mending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers were not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save My Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers (*.answers)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My answers, to hand in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answers are saved. Hand in the file %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LevelDialog</name>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LibraryDialog</name>
    <message>
        <source>Show those broken on purpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadget Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of your library was left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a contract of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contract: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the Gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1” from your library?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LimitsDialog</name>
    <message>
        <source>Search limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search that reaches a limit answers “unknown”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::MainWindow</name>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work from last time could not be recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadgetry did not close properly. This unsaved work was recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board does not fit that game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Gadgetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadgetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index in the file, from 0:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U&amp;ntangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole &amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the Desk&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move for Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search &amp;Limits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use This Board For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reduce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Gadgetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Gadgetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadgetry %1 makes hardness proofs for games executable.
It is free software under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G&amp;adget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the &amp;Selection into the Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tamp…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to the Li&amp;brary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test This Reduction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add This View to My Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open from Clip&amp;board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Another &amp;Graph or Game of This File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export or Copy a Figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board &amp;Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draw on This Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin or End a Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map of Reductions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Broken on Purpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Examples to Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrin&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadgetry did not close properly. This unsaved work on “%1” was recovered. That file has changed since, and stays as it is: Save asks for a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For another, choose File ▸ Open Another Graph or Game of This File.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True Beside &amp;False…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export an Assignment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mark a Folder of Answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a Folder of Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save My Answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget My Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No assignment was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which Lesson Do These Files Answer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson (*.lesson)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo: Take Back a Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo: Play It Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open T&amp;abs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a Tem&amp;plate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My gadget %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game Against the Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Gadget under These &amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Game of &amp;Your Own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a &amp;Level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Proo&amp;f</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Proof for This &amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xample Proofs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This drawing fills a role in the tab “%1”, which follows each change.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ManualDialog</name>
    <message>
        <source>Gadgetry manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::MapDialog</name>
    <message>
        <source>Map of reductions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does your game have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No metatheorem applies yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then a game with these is:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With “%1” too, %2 would apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read off the open board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::MapView</name>
    <message>
        <source>%1 → %2  (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a game or a theorem to watch it. (+2) means two more routes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::MarksTab</name>
    <message>
        <source>Checking every answer by the rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a mark to see the answer, and why it got that mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks for “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the student&apos;s board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>– none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>? unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✎ to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≠ other task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files marked: %1. Damaged or foreign files: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The student&apos;s answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks were not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::MaterialPicker</name>
    <message>
        <source>Change the allowed pieces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::MoveList</name>
    <message>
        <source>Legal moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves that leave the construction: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::MoveTreeView</name>
    <message>
        <source>Moves played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make This the Main Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the first move:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After move %L1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::NotesPanel</name>
    <message>
        <source>Speaker notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no notes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::PalettePanel</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::PlayButtons</name>
    <message>
        <source>Try to cheat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::PlayPage</name>
    <message>
        <source>Legal moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the start (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it again (Page Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end of this line (End)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Draw to mend it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This play has left the construction, so the earlier stages wait. The engine takes over from the source&apos;s strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle has no opponent: it makes the player meet each of the opponent&apos;s choices in turn. The source&apos;s strategy plays on until this one comes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a target by playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move back (Page Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw on this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this position the drawing. Undo brings back the old one, with its moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw on This Position</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::PlayerChooser</name>
    <message>
        <source>Human</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source&apos;s strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Committed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::PortList</name>
    <message>
        <source>Mark some with the Port tool above the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who leaves on one side can come back only on that side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the edge points at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the edge must point at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who moves first after the token has entered here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up: contracts take the ports in this order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the gadget, the player can walk between ports of the same side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walked through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports are ways in and out for the player, and not ends of edges.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::Presentation</name>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot&amp;light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Annotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker &amp;Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play, draw or zoom. The clicker brings the stage back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::QuestionFields</name>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::RightPanel</name>
    <message>
        <source>Levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::RouteChooser</name>
    <message>
        <source>No reduction starts from this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game ▸ Use This Board For makes it a board of another game. Or choose Watch on the Home page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What shall it become?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board was not built by a reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reduction opens in a new tab, and unfolds step by step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch one being built, in a new tab.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::RuleEditor</name>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::RulesPane</name>
    <message>
        <source>Add an Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object&apos;s picture, symbol, layer and rule are written into the text, where you can change them. It then appears in the palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name, in one word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Read a Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an object…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a gadget under these rules, and have it checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write these rules to a file, with this board as its first level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, %3 times: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule fired in the last move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a rule, the player steps to the next cell unless something of its own layer is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules that fired in the last move: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ A fault on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ A fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
The last good rules stay in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has lost pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules have no place for: %1. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use, with warnings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ These rules are in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Play, the rules that fire light up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the text, and the board follows. In Play, the rules that fire light up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove it hard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See which gadgets would make this game hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gadget has its own copy of the rules. A change here is checked at once. A change in another tab does not reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is none of the text&apos;s LEVELS, so only changes to the rules reach it. Export puts it before those levels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::SearchPanel</name>
    <message>
        <source>Mark region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the free region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the free region so that the gadget meets its contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a smaller gadget with the same contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free region: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates: %L1 · %L2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at any time to get the smallest so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each candidate is checked under the real rules, and the search learns from its failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Mark region, and drag over the part of the board that the search may fill. The ports and the contract are under Check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete fills the free region so that the gadget meets the contract under Check. Everything else stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ From size %L1 to %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Found and checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is smaller here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None exists in this region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::SelectionInspector</name>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That name is empty, or taken already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill with the brush</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::StagePanes</name>
    <message>
        <source>Click to show this stage large</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::StepList</name>
    <message>
        <source>The steps of the play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheat: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::TaskForm</name>
    <message>
        <source>Task or question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices, one on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to win in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown after the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a limit, a wrong move is refuted at once, even in a game that can go on for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage, the slides and the web page then tell who wins this board, and how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an assignment, each student gets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board, turned or mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another formula or source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choices in another order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small random position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also tell who wins, and how</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::TaskPanel</name>
    <message>
        <source>Mark my answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Right. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Not yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not marked. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has been edited. Press Again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer is noted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a first try without Show me earns the tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number such as 1024 or 0.5, with no mark between the thousands.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::TheoremCard</name>
    <message>
        <source>Make it a proof…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check those conditions, and build levels from this gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it in a proof…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::Timeline</name>
    <message>
        <source>First step (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step (Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step (Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finished board (End)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::TurnRuler</name>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::TwinDialog</name>
    <message>
        <source>Looking for one literal that changes the answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True Beside False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is lit, with what it becomes on the board. Both plays follow the construction, with the same universal values; neither board was searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True, so: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False, so: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press ▶ to play both boards.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::VariationPanel</name>
    <message>
        <source>Its gadgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its gadgets (replaced: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Built-in One</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::WatchPage</name>
    <message>
        <source>Build it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the board as it was built. It has been edited since, and changing the source replaces the edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is built yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board comes next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this gadget in the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test this reduction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is wrong is lit. Choose Draw to mend it, and come back to Watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing vouches for this construction. Solve the board and its source, and look for a source on which the two disagree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an example that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below is still the board that was built before (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True beside false…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one literal so that the answer changes, and compare the boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board, turned, coloured and sized to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is shown as it was saved. Its source gives another board now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at any part to see where it came from, and click it or scroll to zoom in. Choose Play to play it, or press ▶ to watch it being built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new board has none of your edits, moves, proof or annotations. Undo brings the old one back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is shown as it was saved. It was edited, or an earlier version laid it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Play to play this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a part to see where it came from, and click it to zoom in.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::WeightsPanel</name>
    <message>
        <source>Territories round the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %L2 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %L2 cells each</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::Workspace</name>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My gadget</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move goes there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1, “%2”, is illegal. %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>geography</name>
    <message>
        <source>There is no start node yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geography has no long paths. Give every edge the length 1 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geography</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players push a token along arrows and may never return. It is the way from formulas to board games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns to move the token along an arrow, to a node that it has not visited. Who cannot move, loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a winning strategy, knowing only the graph and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First has won: Second cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second has won: First cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the token stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token has been here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>further on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>towards %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is marked already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget can join or split only two paths at a time. So every node with more than three edges, or with three in one direction, will become a chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node of this graph has more than three edges, or three in one direction, so it stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same node as before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same edge as before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has in-degree %2 and out-degree %3. Its edges in now merge two at a time. Each link adds two nodes, so the same player arrives; and if the node was visited, that player is stuck as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has in-degree %2 and out-degree %3. The choice is now made two ways at a time. Each link adds two nodes, so the opponent only makes forced moves and the same player keeps choosing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forced move that keeps the turn order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two edges merge here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choice goes on here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each variable gets a diamond. Passing one takes three moves, so the players take turns to choose, as the prefix demands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Literal choosers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First must now name a true literal of the clause. Each literal points back at the node that was marked if it is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is existential, so First chooses here. The upper node makes %1 true and the lower one false; the mark remembers which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is universal, so Second chooses here. The upper node makes %1 true and the lower one false; the mark remembers which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where %1 is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where both choices for %1 meet again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked if %1 is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause chooser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All variables have values, and it is Second&apos;s turn. Second wants the formula false, and so picks a clause that it claims has no true literal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where Second picks a clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clause %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the literal that First picks is true, its arrow leads to a marked node and Second is stuck. If it is false, Second moves there, and First is stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claim that %1 is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph would have %1 nodes and %2 edges, past the limit of %3 and %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph will have %1 nodes and %2 edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a node to make it a port. With no arrow into it, it is a way in; with none out of it, a way out; any other shows whether it is marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b. a → first enters by a, and First wins inside. Moves that lose needlessly are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play of both sides was explored by the rules, in a rig that brings the token to the ways in, in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second is stuck, so First wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First is stuck, so Second wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked now: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play runs through the quantifiers, on to a clause, and back along one literal to test it. From afar, a negated literal&apos;s wire is dashed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graph</name>
    <message>
        <source>There is no node “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No edge leads from “%1” to “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GraphML graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph6 graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse6 graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path_length is a whole number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This statement is too long or too deeply nested for Graphviz. Split it into several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz cannot read this: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DOT cannot hold the backslash in the name “%1”. Use GraphML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not graph6 or sparse6: only the characters ? to ~ belong in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph ends too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is longer than its number of nodes allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph6 and sparse6 hold neither directed edges nor long paths. Use GraphML or DOT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no graph %1: the file&apos;s indices run from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds %1 graphs, counted from 0. This is graph %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text above the graphs was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph is too large for graph6. Use sparse6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph6 holds neither loops nor parallel edges. Use sparse6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has more than the limit of %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two nodes are called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has more than the limit of %1 edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every edge of this game is directed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This XML file is not GraphML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hyperedges are not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>digraph6 graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz gives a number to each node whose name begins with “%”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges with style=invis count as edges here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz warns: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the last graph a quotation or a comment is never closed. What follows it was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line that begins with “;” needs an undirected graph before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph is too large for digraph6. Use GraphML or DOT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>digraph6 holds only directed edges, and no long or parallel ones. Use GraphML or DOT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups were opened, and their boxes are no nodes. Groups: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge ends at the group “%1”, so it is a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding “%1” cannot be read. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>grid</name>
    <message>
        <source>A board of %1 × %2 cells is past the limit of %3 a side or %4 in all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hamilton</name>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a graph, see whether it is planar, untangle it, and look for a Hamiltonian cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk along the edges through every node exactly once, and return to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a Hamiltonian cycle: one through every node. Replay then draws it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hamiltonian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Hamiltonian cycle!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Hamiltonian cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: this walk is no Hamiltonian cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visited: %1 of %2, from “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has been visited already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walk returns to its start only after every other node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unused edge leads from “%1” to “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph without nodes has no cycle.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hive</name>
    <message>
        <source>Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She slides one hex. A side loses when one of its Queens is surrounded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slides any distance round the Hive, but not through a narrow gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slides exactly three hexes along the Hive, without turning back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grasshopper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It jumps in a straight line over one or more pieces, to the first empty hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It steps one hex, also onto and over other pieces, but not between two higher stacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mosquito</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves like any piece that it touches, except another Mosquito. On top of the Hive it is a Beetle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladybug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two steps over the Hive and one down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pillbug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slides one hex, or throws a neighbour of either colour onto an empty hex next to itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Queen may open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threefold repetition draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bugs with no board crawl, jump and climb to surround the other side&apos;s Queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a forced win of either side, knowing only the pieces and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black has won: a white Queen is surrounded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has won: a black Queen is surrounded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned by One Hive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by Freedom to Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surrounds a white Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surrounds a black Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can win in one move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By going here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This move frees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last move freed it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This move locks it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last move locked it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that would split the Hive by leaving, or cannot get out between their neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selfmates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last empty hex beside a Queen. Her own side loses by going there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves of either side that would win at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frees and locks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the last move freed or locked. Pick up a piece and point at a goal to see what that move would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no piece. Pieces have names such as wQ and bA2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not part of a game of type %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot move, since another piece is on top of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces of one kind enter in the order of their numbers, so %1 cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move names a piece and where it goes, such as wA1 -bQ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That hex is occupied. A climb names the piece that it covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tag is written [Name &quot;value&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Hive game needs a tag such as [GameType &quot;Base+MLP&quot;], with Base and any of M, L and P.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no piece. Write w or b and then one of Q, A, S, G, B, M, L and P.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hex has a stack already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hive has more than the limit of %1 pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hive spans more than the limit of %1 hexes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hive is split into %1 parts. One Hive: all pieces must hang together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a Beetle or a Mosquito can be on top of another piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack holds at most %1 pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no Queen, and so cannot lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No forced win was found for either side, and the search cannot prove a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line holds a GameString, such as Base+MLP;InProgress;Black[1];wS1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds only a standard game from the empty table. Save any other position as a Gadgetry document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ply %1, “%2”, is illegal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record has more than the limit of %1 plies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ply %1, “%2”, is illegal. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no game of that index. Games in it: %1, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game type must be Base, or Base+ with any of M, L and P.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GameString has a type, a state and a turn before its moves, such as Base;InProgress;Black[1];wS1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive game, PGN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive GameString</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive game from BoardSpace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the turn of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such piece is left in the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Queen may not be a side&apos;s first piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Queen must be placed by a side&apos;s fourth turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first piece goes on 0,0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Hive: a new piece must touch the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new piece goes on an empty hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new piece may not touch the opponent&apos;s pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 cannot get there. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no piece there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece may move before its side&apos;s Queen is placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This piece was moved in the last turn, so it may neither move nor be thrown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece is the opponent&apos;s, and no Pillbug can throw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Hive: moving this piece would split the Hive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freedom to Move: this piece cannot get out between its neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side may pass only if it has no other move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Pillbug throws a piece onto an empty hex next to itself, and not through a gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget must stay within %1 hexes of its first port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port %1 must be on the last piece of a chain: one with a single neighbour, and nothing straight ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First click a piece, on the table or in the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hex is free for a new piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is written 0,1&gt;2,0 for a piece on the table, wA@0,1 for one from the hand, or pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Queen must be placed now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This side has no move, and must pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one of the marked hexes, or the piece again to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no Hive record: it lacks GM[27].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variant “%1” is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move needs a piece, a column letter and a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number from %1 to %2 is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time is written hh:mm:ss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game has begun. Send newgame first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send bestmove time hh:mm:ss, or bestmove depth N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send options, options get NAME, or options set NAME True or False.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the last piece of a chain to make it a port. A straight chain with a Grasshopper in it is a way out, and any other a way in. At a Spider the Hive only goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a → b: a Grasshopper lands by a, and one leaves by b. a → first: Black then wins inside; second is White. b → b: one leaves unprompted. A pair of hexes is a stray move that does not lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every legal move of the gadget&apos;s pieces was tried, with either side to move and Grasshoppers sent in by the ways in, in any order. The rig&apos;s own pieces kept still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 A Beetle&apos;s move counted as fatal only if the enemy Beetles could then force a win within %2 moves. Other towers elsewhere are not covered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn switcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>60° direction changer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>120° direction changer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both wires end on the same hex, and whichever Grasshopper lands there frees the one that goes on. No play comes here twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no move at this node. The Grasshopper that comes here surrounds its own Queen, and so does every other move: %2 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s Grasshopper lands and closes a ring, which frees a Grasshopper of %2. That one has two wires to jump along, so %2 chooses. Once it has left, the newcomer is pinned for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first Grasshopper to land frees the one that goes on, and stays as the node&apos;s mark. A second one overshoots and frees nothing. %2 must then surround its own Queen, so %1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s Grasshopper lands and frees one of %2, which goes on in the same direction. That gives the next gadget the colour it needs, and each move in the graph a move in the Hive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Grasshopper jumps only straight. So %1&apos;s lands here and frees one of %2, whose only safe jump leads 60° to the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a chooser with one way shut. %1&apos;s Grasshopper frees one of %2, which must turn by 120° or surround its own Queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unbroken, this wire would close a cycle, and One Hive would pin no Ant on it. So its two halves never touch: a Spider of %2 walks across and frees the next Grasshopper of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Grasshopper that carries the play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Queen that cannot move, and is lost if her last free side is filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Grasshopper whose every jump surrounds its own Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spider that walks across the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece that is pinned by One Hive, or walled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play took the branch of %1, and Black now claims %2. The join on that branch holds a Grasshopper already, so Black&apos;s overshoots and frees nothing. White has only selfmates left, and Black wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play took the branch of %1, and Black now claims %2. The join of %2 is unused, so play runs on to where the branches meet. There White&apos;s Grasshopper is the second, Black has only selfmates left, and White wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadgets are too large to be kept apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hive would have up to %1 pieces, past the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hive will have up to %1 pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has too many edges: a gadget either splits one way into two or joins two into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who chooses or is stuck at “%1” depends on the way there, but a Hive gadget has fixed colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cycle through “%1” can be entered at several forks, so who is stuck on it cannot be told beforehand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hive would need %1 choosers, joins and ends, past the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge becomes straight chains of Ants, all pinned by One Hive, and a Grasshopper clears a chain in one jump. A chain has the colour of the Grasshopper that will use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantifier/tester %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper has three special gadgets for this; ours is built from a chooser and joins. %1 picks a branch, and the joins on it remember the value. Claims of a literal will come in at the joins of its branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause and literal choosers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White picks a clause, and Black one of its literals, two ways at a time. A player with nothing to pick runs into a stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosers, joins and stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node with two ways out becomes a chooser, one with two ways in a join, and a dead end a stop. The other nodes need no gadget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has a choice along this wire. Each Grasshopper that lands frees the next, until one of %1 arrives at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ant of a wire, pinned by One Hive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two wires share one Ant, and each Grasshopper jumps along its own as before. The cycle that this would close has a gap elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Ant that two wires share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lemma %1: testing %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black wins exactly if the literal that Black claims is true. There are four cases, by the value chosen and the literal claimed; a literal that is in no clause cannot be claimed, and has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1: %2 is true, %3 is claimed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where this case is decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Hive, one path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lit pieces form a tree: from any gadget to any other there is exactly one path (Lemma 19). With none the Hive would be split, and with two the Ants on them would be free. The gaps are where the tree breaks off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the one path between the gadgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port %1 of the stand-in for %2 must keep its direction and its colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stand-in for %1 must stay within %2 hexes of its first port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That covers one family of gadgets. They have only Queens, Ants, Spiders and Grasshoppers, in a shape that does not wind much, with nothing beside a port&apos;s chain. They enclose no hex at rest, and a ring that one move closes the next opens. They offer no more than they must, by Spiders&apos; walks and a last jump, in one move unless the contract names a tempo. Any other piece that can move is a Grasshopper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep two halves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path of pieces leads from the first port to the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a piece on the port %1: the search leaves ports as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hive would need more than %1 quantifiers, choosers, joins and ends, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black begins, and only the central Spider can move without losing. It walks to one side to make %1 true, or to the other to make it false, and frees a White Grasshopper there. Once that has left, the Spider is pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The central Spider is pinned until a White Grasshopper lands behind it. Black then walks it to one side to make %1 true, or to the other to make it false. There it frees a White Grasshopper, and stays for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is universal, so the Spider is White&apos;s, and a Black Grasshopper unlocks it. The tester keeps its colours: it is still Black who wins by a true literal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to the testers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tester has one entrance for each literal. Joins gather the claims of a literal that is in several clauses, and a cap closes the entrance of one that is in none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause %1, or a later one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clause holds %1, so nothing ever comes in by its entrance. The cap keeps the end of that chain pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Onward from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two ways out meet in a join, for only the Spider needs to remember the value. They would close a cycle, so the one for true has a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has a choice along this wire. Each Grasshopper that lands frees the next, and every other move surrounds the mover&apos;s own Queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight chains of Ants, all pinned by One Hive, lead from each quantifier to the next, on through the choosers, and back to the testers. A Grasshopper clears a chain in one jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unused entrance for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spider stands on the side of %1, and Black claims %2. White&apos;s Grasshopper comes in on that side and frees a Black piece, which surrounds a White Queen. Black wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spider stands on the side of %1, and Black claims %2. White&apos;s Grasshopper comes in on the other side, where it leaves Black only selfmates. White wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stand-in for %1 must keep the marks of its Spider&apos;s walks, and its way out for true at least %2 rows below the one for false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece that a true test frees, to surround a White Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spider whose place is the variable&apos;s value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket closes no variation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action “%1” is not known, and was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces are set up by hand here, and only played games can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the engine, and the further bugs that it knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describes the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begins a game, or loads one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a move, such as wA1 -bQ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes, if there is no other move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the legal moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names a move that looks good, after a second unless told otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes back one move, or N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists, reads or sets the options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the plays of N moves, or of each length that takes under a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such command. Send help for a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path of pieces leads from the first port to the last. A gap needs that to break a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pieces must connect the same ports as the built-in gadget&apos;s, or the Hive gets a cycle or falls apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ply %1 is a forced pass that the record leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump out before being freed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk off with an Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the freed %1 another way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a spare %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses: the other side&apos;s Beetles can now surround a Queen by force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses, since a side must not surround its own Queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The play came in by %1, and goes on by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The play begins here, and goes on by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 climbs onto %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 jumps %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes to the %2 side of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is placed on the %2 side of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That surrounds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That frees %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That closes a ring, which frees %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves that surround %2&apos;s own Queen: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 begins, and only one Grasshopper has a jump that does not lose. Every other piece is pinned by One Hive, walled in, or can only surround its own Queen. The paper also uses towers of Beetles to keep pieces still; this route needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may fit with “Fewest pieces”, or --set packed=1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a piece, from the table or the hand, to where it should go. The Hive must stay in one piece. Who has a Queen surrounded, loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses: the other side&apos;s %2 is free now, and surrounds a Queen with its next move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unbroken, this wire would close a cycle, and One Hive would pin no Ant on it. So its two halves never touch, and an Ant of %2 crosses a pocket that it cannot slide out of. If it stops halfway it closes the cycle, and a freed Ant of %1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unequal sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spare pieces would hang on an idle Grasshopper at the edge of the Hive. These gadgets have none there, so the two sides keep unequal sets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Beetles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Beetles and no Spiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s conclusion doubts that a proof can do without Beetles, and asks whether one can do without Spiders. This position has neither. That rests on the check of each gadget, and on tests of whole positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece that wins if the other side stops halfway across the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Ant that walks across the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spare piece, pinned by One Hive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap on the spare pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last piece of a chain would be free. The paper puts a tower of Beetles there. This cap does the same job with Grasshoppers whose every jump is a selfmate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides must own the same pieces, but the gadgets use more of one colour. So what is left over lies in a folded chain at the edge, where no piece can move without splitting the Hive. The table counts the gadgets&apos; pieces, and the spare ones that make up the difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper keeps pieces still with towers of Beetles, and its conclusion doubts that a proof can do without them. This position has none: its chains end in Grasshoppers whose every jump loses. That rests on the check of each gadget, and on tests of whole positions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>In L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NL-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NP-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PSPACE-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These can be solved with no more memory than a few pointers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least as hard as finding a way through a directed graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least as hard as evaluating a circuit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least as hard as finding values that satisfy a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least as hard as deciding a formula with ∀ and ∃.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From rule files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules of these games are a few lines of text, which you can change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Σ₂ᵖ-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Π₂ᵖ-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least as hard as deciding a formula in which every ∃ comes before every ∀.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least as hard as deciding a formula in which every ∀ comes before every ∃.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>homework</name>
    <message>
        <source>A name has at most %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page is answered twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers another board or task than this student&apos;s. The file was copied or renamed, or the page has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are answers to another lesson: “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered in the lesson itself, which shows the answers, and not in an assignment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another file has the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some answers are to boards that are not this student&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds more than the limit of %1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is one student&apos;s assignment. Use the lesson that it was made from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson has no task or question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” comes twice. Tell the two apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class has at most %1 names, of at most %2 bytes each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one student&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no answer files there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, or is no answer file. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>input</name>
    <message>
        <source>The JSON text ends too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON near “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in quotes belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either true or false belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number from %1 to %2 belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list in square brackets belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list must have %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list must have from %1 to %2 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object in curly brackets belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kit</name>
    <message>
        <source>The gadget for the role “%1” has no port where a path arrives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kit has nothing for the role “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kit “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than %1 kits are each like the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in for %1 must keep its size and its ports, and may differ only in the cells that the reduction copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in for %1 must keep its size, its ports, and the ground of the other cells on its rim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is none of the known gadgets, neither by its contract nor by what it does. Give it a contract such as self-closing-door, and the check says what is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All gadgets of a kit must have the same rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reduction from this source has a role for each of these gadgets: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no gadgets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role “%1” is filled twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points below were checked by machine. That they give the theorem for every input is an argument, which the article spells out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kit&apos;s file name must end in .kit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kits</name>
    <message>
        <source>The miner starts here, and must come back to reach the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diamond makes the miner visit this location. It lies in a pit, where it cannot roll away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing pushes two boulders into pits, and two more fall in behind. A second crossing would need pits for both, and only one is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second visit to a location would use its last path. So the miner must visit each once, and return to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two mirrors join every way to every other. Nothing here can tell a way in from a way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runner starts here, and must come back to reach the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold makes the runner visit this location. Ladders let him leave it up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From either end the runner drops on the guard&apos;s head, digs, lures him into the pit and walks over him. A second time there is no head to dig from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second visit to a location would use its last path. So the runner must visit each once, and return to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only from this location can one of the doors before the exit be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item makes the avatar come here, and what lies beside it pays for one more path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second visit to a location brings nothing to pay with. So the avatar must visit each once, and return to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path leads one way, and costs a key the first time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The avatar sets out with enough to pay %1 times. That is just enough to visit each location once, return to the start and leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What lies here pays for two paths, so a first visit gains one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way out must be paid %1 times. Only a cycle through every location saves that much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing takes three presses. The first does what the plate did, and the last leaves the four doors as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each input opens one of two doors in a row, so the output needs both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each input opens its own door to the output. The other door keeps the avatar out of a false wire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is existential, so the way forks and the player chooses. The way back passes underneath and changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is universal, so there is no choice. The avatar must get through all that follows twice: first with %1 true, then with %1 false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One door per literal, side by side. The avatar gets through exactly if one of them is open, that is, if %1 is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To open the middle door, the avatar must close the one behind it for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who crosses steps on both plates, and so closes both doors for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The avatar starts here, and must come back to get out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item makes the avatar visit this location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path can be walked once, in either direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second visit to a location would use its last path. So the avatar must visit each once, and return to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path costs a token every time it is walked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two gnomes send a beam on by either way out. To leave by the other way in, it would have to pass the polariser along both axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac-Man starts here, with two power pills: one to leave, and one for the way to the dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The power pill must be eaten, and is this location&apos;s token. It lasts %1 ticks: enough to pass one ghost, and too few to reach a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One corridor for each direction. Its ghost patrols p = %1 cells, and each of the %2 power pills can shift it by f = %3. So its house is d = p + %2 f = %4 cells from the entrance, and it never leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain pill, and no way back. With %1 tokens for %1 locations, Pac-Man must visit each once, return to the start, and end here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipe starts in the corner of this square. It can leave by any side and, crossing itself, pass through once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever two paths the pipe uses, it can take the coil between them: %1 tiles. The coil is scaled up until it is longer than all paths together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path is one tile wide, so only one pipe fits in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipe must be %1 tiles long. All that is no coil gives at most %2, so it must enter all %3 coils, and this one last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball starts here. Its four cracked tiles let it leave, come back, and leave once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball must come here to paint. It breaks one tile on the way in and one on the way out, and steps on the third and back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice needs no paint, so a path may stay unused. The cracked tiles at its ends let it be used only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way back from this tile, so it must be painted last. The ball must visit each location once, and return to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The free Probe starts here. Two more are trapped: one to leave, and one for the way to the dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trapped Probe is this location&apos;s token. It cannot reach the Nexus, so a visitor must carry off the whole field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tank destroys one Probe, and while it reloads just one other gets past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minerals, but no token. With %1 tokens for %1 locations, the Probes must visit each once, return to the start, and end here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The craters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a Zealot trained in a crater reaches its depot. %1 Zealots cost all %2 minerals, so every location must be visited, and no Probe can be bought.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player starts in the middle of a small square, so it can leave by any side and pass through once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell is a tick of life. The locations are scaled up to %1 × %1, until one of them outweighs what any choice of paths can gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path is one cell wide, so the player&apos;s own trail spends it. The paths are stretched to %1 cells a step, until each face has room for its opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The race lasts %1 ticks, and a ride that misses a location is shorter. So the player must visit each once, return to the start, and end here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-use path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door with two plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plate lies in a niche beside the corridor. Stepping into the niche is pressing the button, and walking past leaves it alone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>known</name>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a known gadget: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a self-closing door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So this game is PSPACE-hard, on these conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget must also work turned and mirrored, corridors must be able to join its copies, and a level must be able to end at a goal, even with copies unused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this gadget the theorem is only cited: Gadgetry cannot build its reduction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We have read the theorem only for corridors that can cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone it proves nothing. Beside a door, it makes the levels of a proof several times smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But its two ways lie side by side, and do not cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a location that must be visited, it makes a game NP-hard: Viglietta&apos;s Metatheorem 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone it proves nothing that Gadgetry knows of.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Two states are called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no state “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another port has this name or this place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition “%1” cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition has no quantifiers, but “%1” has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract speaks of “%1”, which is no signal port and no hidden bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract does not allow the ports to start as they do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contract has at most %1 signals and hidden bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract has the event “%1”, which cannot happen at this gadget&apos;s ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No play does all that the game asks inside this gadget and gets out again, so a level that holds it cannot be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheat: the gadget allows %1 at the start, and the contract does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheat: after %2 the gadget allows %1, and the contract does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player cannot force %1: the opponent can answer as in this play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player cannot force %1: the opponent can answer as in this play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract demands %1 at the start, and no play achieves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract demands %1 after %2, and no play achieves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract allows none of the targets that the ports are given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can always walk from %1 to %2, and back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can always walk from %1 to %2, and never back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can cross between %1 and %2 once, in either direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can cross between %1 and %2 exactly while %3 is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can cross between %1 and %2 exactly while some signal is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 one can go on to %2 or to %3, and then never to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both %1 and %2 lead to %3, and nothing leads back or across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NCL edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 turn freely, but never both point out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 may point out only while %1 and %2 both point in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 and %3 turn freely, but one of them always points in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This contract needs %1 ports, and the gadget has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This contract needs ways in and out: %1, and signals: %2. The gadget has %3 and %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than %1 edges leave the selection, and a gadget has no more ports than that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port %1 is no longer on the board. Remove it from the list of ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget has no ports yet. Mark them with the Port tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to make a gadget of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line is a name, a colon and a condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write what the indicators show as “a = 1, b = 0”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every state needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rows disagree on what state “%1” shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheat: a piece that must stay inside can leave the gadget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheat: after %1 a piece that must stay inside can leave the gadget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract demands %1 at the start, but every such play shuts the player in or blocks a way that a level needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract demands %1 after %2, but every such play shuts the player in or blocks a way that a level needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract demands %1 at the start, but that is impossible unless the player first does %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract demands %1 after %2, but that is impossible unless the player first does %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (start)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port&apos;s name has 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a contract, “first” and “second” are the players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port&apos;s name is one line, with no blank at either end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contracts use “%1” for themselves, so a port&apos;s name cannot hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port&apos;s name cannot begin or end with “-”, which contracts use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a signal, and formulas must be able to name it: begin with a letter, use only letters, digits and _, and avoid words such as “and”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget has no contract yet, so there is nothing to check it against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is taken already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port %1 must be a gap in the border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule acts at a distance: the gadget changes while the player is outside, or the player passes its wall where there is no port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dicrumbler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can walk from %1 to %2 once, and never back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can always walk from %1 to %2 and from %3 to %4, and no other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-way crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can always cross between %1 and %2, and between %3 and %4, but never change over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can walk from %1 to %2, then only back, and so on in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2-toggle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to %2, and %3 to %4. Using either way turns both round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locking 2-toggle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to %2, and %3 to %4. After using either, only the way back through it is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open-close door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking from %1 to %2 opens it, and from %5 to %6 closes it. %3 leads to %4 while it is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open-close door with a button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A visit to %1 opens it, and walking from %4 to %5 closes it. %2 leads to %3 while it is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A visit to the button %1 opens it. One can then walk from %2 to %3 once, which closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-closing door with a tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking from %1 to %2 opens it. One can then walk from %3 to %4 once, which closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symmetric self-closing door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can walk from %1 to %2, then from %3 to %4, and so on in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-way self-closing door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A visit to the button %1 opens it. One can then cross between %2 and %3 once, which closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can walk freely between %1, %2 and %3. For a proof, the goal must demand a visit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND to walk through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2, %3 to %4 and %5 to %6 are toggles. The third is never used together with another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR to walk through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2, %3 to %4 and %5 to %6 are toggles, of which one always stays unused.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lemmings</name>
    <message>
        <source>Left alone, the gadget must repeat itself within %1 ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell on the left or right border to make it a way, but not right above another. Click a port to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a → b in 2 enters by a and leaves by b, for two Bashers. Visitors come by the ways on the first port&apos;s side. goal: the gadget&apos;s own lemmings are safe. a → first: the visitor is too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play of two visits was explored by the game&apos;s rules. The first began at each tick of the gadget&apos;s cycle, and the second once the gadget was empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A girder with a ramp on it. It is climbed from its foot, and passed from behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns lemmings round, and cannot be bashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Girder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thin floor. A ramp can lead up through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp ↖</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp ↗</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fall of more than %1 cells is deadly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lemming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks on, turns at walls, and falls off edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall and a floor, until a Basher clears it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets out a lemming every %1 ticks, facing right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves every lemming that comes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bashers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per trapdoor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One lemming must free all the others, with no Basher to waste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the lemmings to an exit. They walk on, turn at walls, climb ramps and die of long falls. Click a lemming, or the earth in its way, and it bashes through when it gets there. That costs a Basher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: a lemming fell too far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lemming at (%1, %2) is inside the earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level has at most %1 lemmings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bash (%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Basher is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no move here. Either pass, or name a lemming that faces earth by its heading and cell, as in r4,2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lemmings to save: %1
Bashers: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a lemming, or the earth that one should bash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting brings no chance to bash there soon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filler: steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The avatar circles here until he bashes a door. On the way he must bash the earth under the prisoner, who only ever crosses it going left, to an exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every Hamiltonian cycle takes this edge, so it is cut here. A prisoner makes the avatar come, and no door leads on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its door costs a Basher. Ramps lead up, girders break the fall, and the ramp at its end lets nobody back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The avatar&apos;s trapdoor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The avatar starts behind the cut, with %1 Bashers: %2 for the prisoners and %3 for doors. That opens one way into each further location, so he can visit none twice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>There is no such example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such gadget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task needs a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a gadget can be repaired, and only a gadget or a reduced board broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget has no winner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports and the contract must stay as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget meets its contract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a move first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves were replayed by the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win with one move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the first move of a win in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it and win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair the gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer in writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zoom is left, top, right and bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reduction must stay the one that was set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers still agree. The source: %1. Its board: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You broke it: the answers differ. The source: %1. Its board: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no drawing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the rules, that move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every reply was tried, and none escapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the rules, that move has not won the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. After that reply, nothing wins in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move forces a win in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With move %1 the opponent gives the game away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By search, move %1 does not keep the win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is not legal. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has ended, and was not won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A written answer is read by a person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson gives no right answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is done already, without any change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer that Show me gives does not do it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. That is carried over from a search of the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice needs at least two answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is a draw, so both guesses are wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search did not settle it in time, so it may never be marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side to move cannot force a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search proves a win here, but names no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That solves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is one way to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is a repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheat: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” or “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the whole board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finished board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be typeset, and is shown as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson holds no picture “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task cannot be done as it is set. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle has no solution.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>A short tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose something from the palette and paint with it. Problems are marked as you draw. Play, at the top, tries your level without changing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press ▶ under the board, and the formula becomes a maze. Point at a variable to see what became of it. Then type a formula of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is a reduction?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardness by translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the formula is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the formula is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now break it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors and plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theorem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair a gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy Spiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraint logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chooser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the gems and walk to the exit: click a cell, or use the arrow keys. A plate with + opens a door, and one with − closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metatheorems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard by its mechanics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single-use path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If there is a cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates that only open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This path should be good for one pass only. Find the way round, and wall it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some games are provably hard: any logical formula can be disguised as one of their positions.

Gadgetry lets you watch the disguise being made, play it, and check it. This tour takes five minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Designing a gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with the contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the engine guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver only proposes. The result counts because it has passed the same check as a gadget drawn by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get what you ask for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One must always get from a to b, and never back. Put a door and two plates into the corridor, and wire them. The picture under the drawing shows each cheat in red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins this game? **Solve**, on the right, finds out. Every verdict says what it rests on, and a search that runs out of time says “unknown”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **gadget** is a small part with one job, and its **contract** says what that job is. This one should let you pass from a to b and never back, and it does not. Choose Play to see the cheat, and Show me for the repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lesson menu has a course. It begins with *What is PSPACE?*, and has a lesson for each paper.

- **F9** gives a lesson as a lecture.
- **Ctrl+E** exports figures, slides, worksheets and a web page to play.
- **Ctrl+Shift+L** makes any view a page of your own lesson.
- **F1** opens the manual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is PSPACE?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time and memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a task that takes long but needs little paper. Counting to a billion is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **variable** such as $x$ is true or false. A **literal** is a variable, or its negation $\neg x$, “not $x$”.

A **clause** joins literals by $\lor$, “or”. Our formulas join clauses by $\land$, “and”. So every clause needs at least one true literal.

$$(x \lor \neg y) \land (\neg x \lor y)$$

There are four ways to give $x$ and $y$ values. How many of them make this formula true?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both true, or both false. The formula says that $x$ and $y$ are equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **quantifier** says how a variable gets its value. $\exists x$ means “there is a value of $x$ such that”, and $\forall x$ means “for both values of $x$”.

With a quantifier for each variable, a formula is simply true or false. It is a **quantified formula**.

Read it as a game. Two players, $\exists$ and $\forall$, set their variables from left to right. $\exists$ wins if every clause ends up true.

A **winning strategy** is a plan that wins whatever the other player does. The formula is true exactly if $\exists$ has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula is a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here $\forall$ sets $x$ first. Then $\exists$, who has seen that, sets $y$. The clauses ask for equal values. Who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$\exists$ copies whatever $\forall$ has chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clauses are the same, but now $\exists$ must choose first. Who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$\forall$ answers with the opposite value. Who moves later knows more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little memory is enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To decide a formula, set its first variable true and decide the rest. Then set it false, and decide the rest again *in the same memory*.

For $\exists$ one “true” is enough, and $\forall$ needs both. Only the current values and one answer for each variable are kept. So this question is in PSPACE.

What does that cost for $n$ variables, at worst?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every assignment may be tried, but only one is held at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About $n$ tries, and memory for $2^n$ values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About $2^n$ tries, and memory for $n$ values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About $2^n$ tries, and memory for $2^n$ values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this is the game of PSPACE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard and complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate the question into a formula, and decide that. Few believe that this is possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, for other questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every question in NP is quick, but not all of PSPACE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every question in PSPACE can be answered in polynomial time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three variables, set from left to right. Is this formula true?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain it to a classmate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why can swapping $\forall x$ and $\exists y$ change a formula’s answer, when swapping $\exists x$ and $\exists y$ cannot?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player can react to what the opponent has already set. Two choices of the same player, one after the other, bring no news in between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For games such as Hive nobody knows a fast way to tell who wins, and nobody has proved that there is none. But we can prove that they are at least as hard as quantified formulas.

A **reduction** translates each formula into a position of the game with the same answer, in polynomial time. A fast way to solve the game would then solve every formula. So the game is PSPACE-hard.

Which way must the translation go, to show that a game is hard?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most classes first guess the wrong way. A translation into formulas shows only that the game is no harder than they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game must be able to imitate the hard problem, and not the other way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From positions of the game to formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From formulas to positions of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules of Geography</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players, First and Second, take turns to move a token along an arrow. It may never return to a node that it has visited. Who cannot move, loses. Where should First go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The idea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First sets the variables as a winning strategy of $\exists$ says. So every clause has a true literal.

Whichever clause Second challenges, First names such a literal. Its arrow leads to the visited side of a diamond, so Second cannot move and loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One literal has changed. Now Second can set the variables so that some clause is false, and challenges that clause.

Each of its literals leads to the free side of a diamond. Second moves there, and First is stuck, since the diamond’s end has been visited.

A proof needs both directions. Without this one, a graph that First always wins would pass as a reduction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translation must be quick, or it could solve the formula itself. So we count what it builds: 4 nodes for each variable, 1 for each clause, 1 for each literal, and 1 more. Each dot here is a graph built from a random formula.

How many nodes are there for 3 variables, 2 clauses and 4 literals?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$4 \cdot 3 + 2 + 4 + 1 = 19$. The size grows linearly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. First wins the graph exactly if the formula is true.
2. The graph is built in polynomial time.

So Geography is PSPACE-hard. It is in PSPACE too: no play is longer than the graph has nodes, so trying all plays in turn needs little memory.

We follow Andel and Rin, “Hive is PSPACE-Hard”, Theorem 10. The drawing is ours, and so is the node for each literal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board was built from a formula. Work out the answer without playing it to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many video games have doors, and plates in the floor that open or close them. Viglietta shows that this alone makes a game PSPACE-hard, even with only two plates for each door.

It is Metatheorem 4c of “Gaming is a hard job, but someone has to do it!”.

The proof turns any quantified formula into a maze. **The exit can be reached exactly if the formula is true.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closed door blocks the way. A plate marked + opens its door, and one marked − closes it. A plate acts whenever it is stepped on, whether you want that or not. Take both gems, and reach the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the one new idea: an opponent is replaced by repetition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clause is three doors side by side, one for each literal. The player comes in at “in” and wants to go “on”. One open door is enough, just as one true literal is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ∃ gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player picks one of two lanes, and its plates set the variable. The door “pos” stands for all doors of $x$ in the clauses, and “neg” for those of $\neg x$.

Each lane ends in a door that the other lane closes. So nobody can walk half of both, and leave $x$ and $\neg x$ open together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A valve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next gadget needs passages that work in one direction only. A door between two plates does that: one plate opens it just before, and the other closes it just after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ∀ gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coming “in” makes the variable true and closes the way “out”. The player goes “on” through the rest of the maze, and comes “back”.

The only way to open the way out is a lane that makes the variable false, and sends the player on once more. Valves stop every short cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ∀ doubles the walk. That is why the shortest solution can be exponentially long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then $\exists$ has a winning strategy. At each $\exists$ gadget the player takes the lane that it names, given the values so far.

The $\forall$ gadgets run through all their values. Each time every clause has a true literal, and so an open door. After the last round the way to the exit is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One literal has changed. Suppose that some walk still reached the exit.

It would have passed all clauses under every choice of the $\forall$ variables. And it would have set each $\exists$ variable knowing only the earlier ones. Its lanes would be a winning strategy, and a false formula has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze is 9 cells high. Its length is 6 for each $\exists$, 8 for each $\forall$, 4 for each clause, 1 for each literal, and 5 more. So it grows linearly, as these mazes of random formulas show.

The walk grows much faster. With 10 $\forall$ variables, how many times does it pass the clauses?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$2^{10} = 1024$, once for each choice of their values. Only the maze has to be small, and not its solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player opens the way out and walks straight back to it. The value false is never tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk the proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This formula is true. Choose your lanes so that every round gets through, and reach the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze has no opponent. How does it still capture $\forall$, and what does that cost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The $\forall$ gadget lets the player out only after the rest of the maze was passed with both values. Each such gadget doubles the length of the walk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Greedy Spiders a **defender** cuts the threads of a web, to keep an **attacker**’s spiders from its flies. De Haan and Wolf prove that telling who wins is PSPACE-complete (“Restricted Power”, Theorem 4).

The proof turns a quantified formula into a web. **The defender wins exactly if the formula is true.**

Here a formula is an “or” of **terms**, and a term is an “and” of literals, such as $x \land \neg y$. One true term makes the formula true. Such formulas are as hard as those made of clauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forced turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spider next to a fly is a **threat**: the defender must cut that very thread, or lose. Two threats at once beat her. The whole proof is built from such forced turns. Save this fly for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spiders must be held up while she uses her free turns on the terms. But she must not use those turns to stop a spider. So each road runs through more parallel paths than she has free turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delay takes more turns than she may have free. So one more spider runs round a hub, and makes a threat in every turn that she must not have. We call that the **clock**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender picks her roads as a winning strategy of $\exists$ says. So some term is true, and no spider is on a road to its fly.

In her free turns she cuts off the flies of all other terms. She answers every threat, and saves the last fly when the clock has run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One literal has changed. Now the attacker can pick his roads so that every term is false. So a spider is on its way to the fly of each term.

She has too few free turns to cut off all those flies, or to close a delay. The fly that is left is attacked in the same turn as the clock’s, and she loses one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Webs must be planar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper’s game is played on **planar** webs, which can be drawn with no two threads crossing. But the roads from variables to terms may cross.

So the paper first rewrites the formula (Lemma 3). Where two connections would cross, extra variables copy both values across. The answer stays the same, and the size stays polynomial.

As we read the text, that is not quite enough: the two roads of one variable must also lie side by side. Our planar construction sees to that.

One crossing already costs some 300,000 threads. So the webs in this lesson skip that step, and draw a crossing as a bridge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With $n$ variables and $m$ terms there are $2n$ roads. Each has a delay of about $m$ pieces, with $m$ paths of 2 threads each. That makes about $4nm^2$ threads.

The roads add about $4.5n^2$ more, so the web is polynomial. Each dot is the web of a random formula. How many threads does $4nm^2$ give for 3 variables and 5 terms?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$4 \cdot 3 \cdot 5^2 = 300$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here are the plain paths in place of the clock. Find a false formula whose web the defender wins. Try two terms that are false through the same variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowman is a puzzle about pushing snowballs. He, Liu and Yang prove that telling whether a level can be solved is PSPACE-complete, even with two sizes of ball (“SNOWMAN is PSPACE-complete”, Theorem 1).

The proof does not start from formulas. It starts from a puzzle on graphs, **constraint logic**, which Hearn and Demaine proved PSPACE-complete.

Each such graph becomes a level. **The level can be solved exactly if the graph can.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edge is an arrow with a weight: thick ones weigh 2, and thin ones 1. The arrows that point *at* a node must always weigh at least 2 together. The node’s number shows that sum.

A move **flips** one edge. Flip edges until those with a turning arrow are reversed, and those with a tick point as they began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two kinds of node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only two kinds of node are needed, each with three edges.

- An **OR** has three thick edges. At least one of them must point in.
- An **AND** has one thick edge and two thin ones. The thick one may point out only while *both* thin ones point in.

Hearn and Demaine build any quantified formula from these, in a graph whose edges do not cross. So a level has only three things to imitate: an edge, an OR and an AND.

At an AND one thin edge points in, and the other out. What about the thick edge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thin edge brings only 1, and the node needs 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must point in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must point out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may point either way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OR is an empty room where three tunnels end. As long as one of them is open, the player can come in and push the other balls away. So one edge must always point in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the graph can be solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take its flips in order. For each, the player walks to that tunnel and pushes its ball across. The flip is legal, so no room is locked.

At the end every edge points as the goal asks. So every large ball lies where its snowman can be built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it cannot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node becomes one room of a fixed size, and each edge a tunnel. A graph with $n$ nodes and no crossings can be drawn on a grid of about $n$ by $n$ points. So the level has about $n^2$ cells, times a constant. Each dot is the level of a random graph.

Every node has three edges, and every edge has two ends. How many tunnels does a graph of 40 nodes need?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$\frac{3 \cdot 40}{2} = 60$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level can be solved exactly if the graph can, and it is built in polynomial time. So Snowman is PSPACE-hard.

It is in PSPACE too. A position needs little memory, and a solution can be guessed move by move. Savitch’s theorem says that guessing adds nothing to polynomial memory.

**What is ours.** The shapes of the gadgets are ours, and the key belongs to the AND and not to a tunnel. Each gadget is checked by trying all its plays. That they work together for every graph rests on the paper’s argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This room can be entered with all three tunnels blocked. Find the hole, and wall it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can this graph’s edges be flipped until they point as its goal asks?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule of Snowman forbids blocking all three tunnels of an OR. Why does the level still obey the OR’s rule?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive is a board game for White and Black, played with hexagonal bugs and no board. Andel and Rin prove that with any number of pieces it is PSPACE-hard (“Hive is PSPACE-Hard”, Theorem 14).

The proof starts from Geography, the game of the lesson on reductions. There two players move a token along arrows, never to a visited node, and who cannot move loses.

A formula becomes a game of Geography, and that becomes a position of Hive. **Black wins exactly if the formula is true.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Queen and the Grasshopper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players take turns to move one piece, and must move if they can. You lose when one of your **Queens**, the bees, has pieces on all six sides. Their colour does not matter.

A **Grasshopper** jumps in a straight line over one or more pieces, to the first empty hex. White is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **Spider** slides round the outside of the pieces, by exactly three steps. A Queen slides by one step, and an **Ant** by as many as it likes. Which of White’s Spiders reaches the last free hex beside Black’s Queen?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Hive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All pieces must stay joined, even while one is moving. That is the **One Hive** rule. A piece that holds two parts together cannot move, and is **pinned**. Two of White’s three Ants are pinned. Find the third, and win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pins and selfmates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof freezes thousands of pieces, by two tricks.

- In a *chain* of pieces, all but the ends are pinned. In a *ring*, taking one piece out splits nothing. So closing a ring frees a piece.
- A **selfmate** is a move that surrounds your own Queen. The ends of the chains are placed so that all their moves are selfmates.

What happens to a player who has only selfmates left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving is compulsory. So this is just like being stuck in Geography.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That player passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That player must make one, and loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the whole position, seen from afar. It has the shape of the formula’s Geography graph: the variables in a row, then the clauses, and a way back from each literal.

Each arrow is a **wire**, a straight chain of pinned Ants. The token is a Grasshopper that jumps along a wire. Where it lands it closes a ring, and so frees the next Grasshopper.

Every other move is a selfmate. So both sides must play Geography, Black for $\exists$ and White for $\forall$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing the play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **gadget** is a small group of pieces with one job. This one takes a White Grasshopper in, and sends a Black one on. It lets us decide whose turn it is at each node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node with two arrows out becomes a **chooser**. Here the freed Grasshopper has two safe jumps. That is how a player gives a variable its value, or picks a clause or a literal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has cycles, but a cycle of wires would be a ring, and would unpin them all. So each cycle is cut by a **gap**, and a Spider carries the play across. Other gadgets bend a wire, or let two wires cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black takes the wires that a winning strategy of $\exists$ names. White cannot leave the wires, since every other move is a selfmate.

White picks a clause, and Black a true literal in it. Its wire leads back to a join that was visited. Black’s Grasshopper is the second to come there, so White has only selfmates left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One literal has changed. Now White can set the variables so that some clause is false, and picks that clause.

Black must name a false literal, whose join was not visited. So the play goes on, to where the two sides of that variable meet. White comes second there, and Black has only selfmates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change or remove one piece, so that some move is safe which should be a selfmate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hex **sees** the nearest stone in each of its six directions. You may put a stone on a hex that sees some of yours. Its **strength** is the number of your stones that the hex sees.

How strong would a red stone be on the marked hex?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The third red stone is hidden behind a white one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captures and walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone may also *replace* a weaker one, of any colour. Grey stones belong to nobody. No hex sees more than six stones, so a grey 6 can never be replaced: it is a **wall**.

Can Red replace the white stone on the marked hex?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wall hides one red stone, so the hex sees only two. A 2 does not replace a 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, with a stone of strength 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, with a stone of strength 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schaefer’s game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula has no negations and no quantifiers. Red and White take turns to take any free variable, Red first. Red wins by having a variable in every clause.

Which variable must Red take here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only $a$ serves the first clause. Then Red gets one of $b$ and $c$, whichever White leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Territories, doors and threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An **incident** is where a literal’s row meets its variable’s column. Red can replace the grey stone there only if the column shows a red stone. The new stone is seen along the row, and threatens $\beta$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White can take the door of $\gamma$ in one free move. Red can get in first from any row that shows a red stone. That again threatens $\beta$, so Red keeps the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If Red wins Schaefer’s game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red takes the same variables on the board, and so has one in every clause. Both sides get equally many $\alpha$.

Red then enters every clause, by threats alone. White never has a free move, so Red gets every $\gamma$. Together they outweigh White’s head start $\omega$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If White wins it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One literal has been removed. Now White can take all the variables of some clause.

Red could reach that clause only by a move that threatens nothing. So White gets a free move, and takes its $\gamma$. With one $\gamma$ fewer, Red cannot make up for $\omega$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take $m$ clauses of at most four literals. The corridors have about $m^2$ hexes. Each $\gamma$ is larger than that, so that only the doors matter.

Each $\alpha$ is as large as all $m$ of the $\gamma$ together, about $m^3$. There are up to $4m$ of those, so the board has about $m^4$ hexes, times a constant. Each dot is the board of a random formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With $m$ clauses, White’s head start is $\omega = (m - 1)\gamma$. Red’s $m$ territories $\gamma$ beat that, but only just.

What would happen if White had no head start at all, and there were many clauses?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red would lead with most of the $\gamma$, and would no longer need all of them. The board would not tell who wins Schaefer’s game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White would win even when Red enters every clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red would win even after losing one clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **metatheorem** speaks of all games that have certain mechanics. Viglietta proves several in “Gaming is a hard job, but someone has to do it!”.

The first says: a game is **NP-hard** if it has places that must be visited, and paths that can be used only once.

NP holds the questions where a “yes” has a proof that is quick to check. NP-hard means that each of them can be translated into the game in polynomial time. It is enough to translate one question that is NP-hard already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **Hamiltonian cycle** visits every node once, and returns to the first. Telling whether there is one is NP-hard, even if each node has three edges and no edges cross. Walk such a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node becomes a junction with a gem, and each edge a path that can be walked only once. The player must take every gem. The exit lies beside the start.

Entering and leaving a junction uses up two of its three paths. Who comes back by the third can never leave again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **gadget** is a small part with one job. This proof needs only one: a path whose floor breaks behind the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player follows it. That takes every gem, uses no path twice, and ends at the start, beside the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One edge holds this graph together, so it has no Hamiltonian cycle. A solution of the maze would visit every junction, repeat none but the start, and return there. That would be such a cycle, so there is no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph of $n$ nodes without crossings can be drawn on a grid of about $n$ by $n$ points. So the maze has about $n^2$ cells, times a constant. Each dot is the maze of a random graph.

Every node has three edges, and every edge has two ends. How many single-use paths does a graph of 20 nodes need?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$\frac{3 \cdot 20}{2} = 30$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other mechanics can do the same job. A **toll** can be passed again and again, but costs a token each time. The player gets just enough tokens for a walk that repeats no junction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lock costs a key only once, so walking back would be free. A one-way path prevents that. So this proof starts from a graph whose edges are arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors that never close can still work out a circuit of AND and OR gates. That makes a game **P-hard**: as hard as any question that takes polynomial time. This gadget is the AND gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plate acts whenever it is stepped on, but a **button** may be left alone. Yet buttons that work three doors each can imitate a plate. So they make a game PSPACE-hard, as plates do in the lesson on doors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This maze was built from a graph. Take every gem, and reach the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding a gadget is the slow part of a hardness proof. Before you draw, say what it must do.

- Its **ports** are the places where it joins the rest of the board.
- Its **contract** lists the ways between them that it must offer. It must refuse all others.
- A **cheat** is a play that breaks the contract.

Then guess, look for a cheat, and guess again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A harder contract: one can cross just once, in either direction. The dotted cells are free, and **Complete** fills them.

A solver proposes a filling, and the check finds a cheat in it. From then on the solver avoids every filling with that kind of cheat. The refuted fillings appear under the drawing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the same contract, in a corridor of four cells. Here **Complete** finds that no filling works.

A few cheats rule out thousands of fillings. That is a proof for this region and these pieces, and says nothing of a larger one. Now allow the single-use cell, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the tab Check, untick **Keep the gaps linked**. Then **Complete**, in the tab Design, finds that a bare corridor meets the contract of an edge. But it would cut a level in two.

Tick it again, and the search has to invent a ball that guards a crossing. That takes longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the one-way contract. This valve works, and has room to spare. **Shrink**, in the tab Design, looks for a smaller one.

A gadget is only a part of a proof. That many of them work together still needs an argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some yes-or-no questions come in every size, such as “can this maze be solved?”. Call the size $n$.

A cost is **polynomial** if it grows no faster than some power of $n$, such as $n^2$. A cost of $2^n$ is not.

- **P** holds the questions that can be answered in polynomial *time*.
- **NP** holds those where a “yes” has a proof that can be checked in polynomial time.
- **PSPACE** holds those that can be answered with polynomial *memory*, however long it takes.

A quick answer is its own proof, and all short proofs can be tried one after another in the same memory. So $\text{P} \subseteq \text{NP} \subseteq \text{PSPACE}$. Nobody has proved that the three differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take any program that has $m$ bits of memory. Their values are its **state**. If it stops at all, it does so within $2^m$ steps, or a state would repeat.

$\exists$ claims: “it gets from the start to *yes* within $2^m$ steps”. To back that up, $\exists$ names the state halfway. $\forall$ picks the half that it doubts, and the game goes on with that half.

After $m$ rounds a single step is left. If the claim was false, one half was false each time, and $\forall$ has followed it to a step that the program does not make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a line from start to yes, and halve it three times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naming a state is setting $m$ variables, one for each bit. Picking a half is setting one more. So each round is $m$ times $\exists$, and then one $\forall$.

A single step of a program changes only a few bits, by fixed rules. Clauses can say that the last two states obey those rules.

With $m$ rounds that makes about $m^2$ variables, which is polynomial. So *every* question in PSPACE can be put as a quantified formula of polynomial size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question is **PSPACE-hard** if every question in PSPACE can be rewritten as a case of it, with the same answer and in polynomial time. If it is in PSPACE as well, it is **PSPACE-complete**.

We have just seen that deciding quantified formulas is PSPACE-complete.

Suppose that somebody decides every quantified formula in polynomial time. What follows?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From b, Second must go to a or to c. First answers a with d, and c with e. Either way Second ends up with no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph was built from the formula. First plays the part of $\exists$, and Second that of $\forall$.

Each variable is a diamond, where one player picks a value. The players reach the diamonds in turn, so unused variables are put in wherever $\exists$ and $\forall$ do not alternate, or $\exists$ is not first and last.

Then Second challenges a clause, and First names one of its literals. An arrow leads from that literal back to its diamond, to test it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **gadget** is a piece of the game that acts like a piece of the formula. Its **ports** are the named places where it joins the rest. Here play comes in, takes the side of true or of false, and goes on. The side that was taken is marked as visited. The nodes outside the ports only stand for the rest of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget’s **contract** says what it must allow and what it must forbid. The diamond’s says that exactly one side is marked on the way through. Add or remove one arrow, so that this fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an arrow from one side to the other, both get marked. The variable would be true and false at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each literal in a clause gets a door, which is open while that literal is true. So the doors store the values of the variables. A plate bears the name of its door, and “x.1” is the first door of $x$.

The player walks from left to right, through one small part for each quantifier and one for each clause. Such a part is called a **gadget**. Then a corridor along the bottom leads back to the exit.

A maze has no opponent to play $\forall$. Instead the player is made to try *both* values of each $\forall$ variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. The maze can be solved exactly if the formula is true.
2. It is built in polynomial time, and each door has two plates.

So such mazes are PSPACE-hard.

**What is ours.** The plan is the paper’s, but the shapes of the gadgets are ours, and a long maze is folded like lines of text. Each gadget is checked by trying all its plays. That they work together for every formula rests on the paper’s argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With all three doors closed, nobody should be able to reach “on”. Here there is a way. Find the gap, and wall it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap joined the way back to the far side of the doors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reduction builds every $\forall$ gadget without one of its valves. The formula here has no $\forall$, so its maze is right. Find a false formula whose maze can be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each turn the defender cuts one thread. Then each spider may walk along one thread. The attacker wins when a spider reaches a fly, and the defender once no spider can. Which cut saves both flies?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threats take up almost all of the defender’s turns, and one turn to spare would win for her. So the attacker must never be late, or turn back. She plays the part of $\exists$, and he that of $\forall$.

Each variable has a spider and two roads, for true and for false. A number on a path is its length, which makes the spiders arrive in the formula’s order.

Each term has a fly, in a box h. A road leads to the flies of the terms that its value makes *false*.

The two separate webs only use up turns. With $m$ terms they leave her $m - 1$ free ones, enough to cut off all terms but one. So she needs one term that no spider comes for, which is a true term.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **gadget** is a small web that acts like one part of the formula. This one forces three cuts in a row. At b the spider aims for d, where it would threaten two flies. She can cut the way there, or one of those flies. He must then go where he still forces a cut, and so leaves by “yes” or by “no”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here three threats keep her busy, and each has only one answer. Then the spider stands at a fork, and the attacker picks the road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A term’s fly can be reached from the roads that make the term false. Such a spider arrives just when the clock makes its last threat. In this small picture three spiders are due within two turns. Whichever threads she cuts, one of them gets its fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender wins exactly if the formula is true, and the web is built in polynomial time. So the game is PSPACE-hard.

It is in PSPACE too. Each turn removes a thread, so plays are short, and trying them in turn needs little memory.

**What is ours.** The shapes are ours, and so is the clock. As we read it, the paper uses plain paths to take up her turns. But she can cut such a path early and be free later, and then wins some false formulas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk into a ball to push it. You can never pull. A ball that rolls onto snow grows by one size, and a ball can be pushed onto a larger one. Stack these three into a snowman, with the largest at the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many snowmen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level may hold many balls. It is solved when *every* ball is part of a snowman.

The proof needs only two sizes, so each snowman is a small ball on a large one. There is no snow, so no ball grows.

Since a ball cannot be pulled, a push may be final. If it leaves some snowman impossible to build, the level is lost, though no rule has been broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level was built from the graph that you have just seen. Each node is a room, and each edge a tunnel between two rooms. The player can walk to every tunnel over the open field.

From this far we see only the rooms and the tunnels. In each tunnel, a large ball blocks one end. The edge points at the end that is *open*, so pushing the ball across is a flip.

A ball can be pushed back only from inside the room that it blocks. Break a node’s rule, and you are locked out of its room for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level comes from another graph, whose goal no flips can reach. Suppose that the level had a solution.

A solution never locks a room, so each of its pushes across a tunnel is a legal flip. And it builds every snowman, so the edges end as the goal asks. Those flips would solve the graph, which is impossible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through the hole, the player could block all three tunnels and still get in to push a ball back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After that push nobody can enter the room, so its balls can never be pushed back. But the goal obeys the rule, and so wants one of them at the other end. That snowman can never be built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node with two arrows in becomes a **join**. The first Grasshopper to come stays there, so the gadget remembers that it was visited. If a second one comes, the other side is left with only selfmates. In Geography, that side would be the one who is to enter the visited node, and cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a black Queen has become an Ant. The spare Grasshopper beside it now has a jump that does not lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is solid wall, with corridors dug into it. A **territory** is a large empty dead end. Its **door** is the one hex from which it can be entered. Who takes the door fills the territory at leisure.

A **threat** is a move after which Red could take a door at once, so White must block it. There are four sizes:

- $\alpha$ (alpha): a territory for each variable, for whoever takes it.
- $\beta$ (beta): a territory that decides the game. Red gets it if White ignores a threat.
- $\gamma$ (gamma): a territory for each clause.
- $\omega$ (omega): White’s head start. Red needs *every* $\gamma$ to make up for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each variable has a corridor that slants upwards, its **column**. Each literal has a level one, its **row**, which leads from that column to its clause. A spare variable makes their number even.

First the players take the variables in turn, as in Schaefer’s game. Nobody skips a turn, since each variable is worth an $\alpha$.

Then comes a race. Red climbs its columns and enters the clauses, with a threat at every move. As soon as Red has no threat left, White takes a clause that Red has not entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **gadget** is a small part of the board with one job. In this one, whoever plays first gets the door of $\alpha$. If that is Red, the red stone is also seen all the way up the column. After that, neither side can take the variable again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident must let a stone’s light go on only when Red plays on it. Change one stone, so that this fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the grey stone is gone. A red stone in the column is seen right through the incident, with no threat made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>| A game with | is |
|---|---|
| Plates that only open, and crossings | P-hard |
| Places to visit, and single-use paths | NP-hard |
| Places to visit, and tolls | NP-hard |
| Places to visit, keys and one-way paths | NP-hard |
| Two plates for each door | PSPACE-hard |
| Buttons for three doors | PSPACE-hard |

**What is ours.** The arguments are the paper’s. The shapes of all gadgets are ours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way round let the player pass without breaking the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **gadget** is a piece of level that acts like a piece of the graph. The one in the pink frame is a stretch of tunnel, whose ends are named “home” and “away”. A tunnel may be several stretches in a row, so a copy is shown at each end. The player comes in by a side door, and pushes the large ball from end to end. A small ball waits in a pocket, from which it can be stacked only at the end that the goal asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an AND, the thick edge is c, and the thin ones are a and b. The large ball inside the pink frame is the **key**. It parts the room: c lies above it, and below it lie a, b and a side door on the left.

Before blocking c, the player must push the key down, or the ball of c could never be reached again. The key then blocks the side door, so the only way to the ball of c is through a.

In the end the key must go back up, since its small ball can be stacked only there. The only way behind it is through b. So both a and b must be open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a rule file to its hardness proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game in one rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game the player cannot push a crate, but drags it along when stepping away from it. One line of the rule file says so.

Reach the exit. Then we will prove that this small game is **PSPACE-hard**: that its levels can be as hard as deciding a formula with ∀ and ∃.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One gadget is enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **self-closing door** has three ports. A visit to its button, o, opens it. It can then be passed once, from t to T, and closes behind the player.

A theorem of the MIT Gadgets Group says that a game with such a door is PSPACE-hard. Here is one, made of two crates. Watch what it allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A door that leaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This drawing lacks a crate, and the check finds a play that a door must not allow. Put the crate back, so that the check passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a formula to doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula first becomes a **network**: boxes that are joined by wires. Each occurrence of a variable gets a door. Choosing a value opens some doors, and a clause can be passed only through an open one.

Then each crossing of two wires, and each other box, is replaced by self-closing doors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From doors to a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each box now becomes a copy of our gadget, and each wire a corridor. Even this tiny formula needs 23 doors.

The level can be won exactly if the formula is true. Can this one be won?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab has recognised the door. Press **Make it a proof**. A new tab checks all else that the theorem needs: the door turned and mirrored, the corridors, and a goal.

There, **Write the article** gives the proof as a LaTeX file. For a game of your own, choose **Your own game** on Home, and then **New gadget**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side’s question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far we asked whether the defender wins. The **complement** of a question is the same question with yes and no exchanged. This game has no draws, so “does the attacker win?” is the complement of ours.

A program that needs little memory can flip its answer at no cost. So the complement of a question in PSPACE is in PSPACE too, and the attacker’s question is PSPACE-complete as well (Corollary 6).

To show that it is hard, we need a web that the *attacker* wins exactly if a given formula is true. Which web is that?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender wins the negation’s web exactly if the formula is false. In all other cases the attacker does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web of the formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web of the formula’s negation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web of the formula, with spiders and flies exchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every spider must move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof needs little of Greedy Spiders. It needs **defence positions**, which the attacker must not reach, and **destroyable paths**, of which the defender closes one in each turn. A **metatheorem** is a theorem about all games with certain parts. Any game with these two is PSPACE-hard (Metatheorem 7(1)).

There the attacker must move *all* his pieces in each turn. We let a spider stay only if it has no free node to step to. The proof still works, since its winning spiders never wait.

On other webs the rule matters. Here the spiders would win if one could wait at the junction for the other to pass. They may not. Beat them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two blocks of quantifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **block** is a run of equal quantifiers. With one block of $\exists$, a formula asks whether some values work. That is the hardest kind of question in **NP**. With any number of blocks we get PSPACE. Two classes lie in between:

- $\Sigma_2^p$, read “sigma two p”: **is there a plan that beats every reply?** These are the questions that can be rewritten, in polynomial time, as a formula $\exists \dots \exists \, \forall \dots \forall$.
- $\Pi_2^p$, read “pi two p”: **has every plan a reply that beats it?** These can be rewritten as $\forall \dots \forall \, \exists \dots \exists$.

The 2 counts the blocks, and p stands for polynomial. A question is **hard** for a class if every question of the class can be rewritten as a case of it. Both classes contain NP and lie within PSPACE. All four are believed to differ, but nobody has proved it.

Which class has the shape of “can I place my guards so that every route of a thief is seen?”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a placing ($\exists$) such that every route ($\forall$) is seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$\Sigma_2^p$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$\Pi_2^p$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restricted player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A perfect player may think for ages before each move. A **restricted** player may do that only once, before the game. She then hands in a program that makes all her moves. It must be short and quick: of polynomial length, and polynomial time for each move. Her opponent may read it.

So the long exchange of moves shrinks to two choices: first a program, and then a play against it. Checking who wins that play is quick.

Let the defender be restricted. What does “the defender wins” now say?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is $\exists$ and then $\forall$, the shape of $\Sigma_2^p$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a program that wins every play against it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For every program, there is a play that beats it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a program that wins some play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restricted defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a restricted defender, telling whether she wins is $\Sigma_2^p$-hard (Metatheorem 7(2)). Take a formula $\exists \dots \exists \, \forall \dots \forall$, and build its web as before. Variables that occur in no term make the quantifiers alternate.

If the formula is false, she loses however she plays. If it is true, a short program wins. All her values come before the attacker’s, so she can write them into a table. The rest is a rule: answer a threat, or else save the fly that is due first.

Making the web planar adds only variables of $\forall$, at the end. So her table stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restricted attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a restricted attacker, telling whether the *defender* wins is $\Pi_2^p$-hard (Metatheorem 7(3)). Take a formula $\forall \dots \forall \, \exists \dots \exists$ made of **clauses**: an “and” of “or”s. He writes his values into a table.

But a web needs terms. So each clause gets one more variable of his, at the end, by which he **claims** that the clause is false. The defender wins if he claims nothing, or claims a true clause. These are the new terms (Lemma 9). Making the web planar gives him still more variables, which copy others or follow from them.

Now there are three blocks, and he chooses last. Why is a short program still enough?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying all values takes exponential time, and a list of all answers has exponential length. Reading the clauses is quick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>He can try all values of the last block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>He can list an answer to each of the defender’s choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By then all else is set, so he only has to see which clauses are false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for the attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negating a formula turns each $\exists$ into $\forall$, and each $\forall$ into $\exists$. So the complement of a question in $\Sigma_2^p$ is in $\Pi_2^p$, and the other way round. Asking for the attacker therefore exchanges the two classes (Metatheorem 8).

| Who is restricted | Does the defender win? | Does the attacker win? |
|---|---|---|
| Nobody | PSPACE-hard | PSPACE-hard |
| The defender | $\Sigma_2^p$-hard | $\Pi_2^p$-hard |
| The attacker | $\Pi_2^p$-hard | ? |

What belongs in the last cell?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a program for him that beats every defence. Whoever is restricted has the question that begins with “there is”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$\Sigma_2^p$-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$\Pi_2^p$-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PSPACE-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In **tower defence**, raiders march along roads towards **keeps**, which are the defence positions. The defender earns coins and buys **towers**. A tower stops every raider on one stretch of road, so that stretch is a destroyable path.

Call the time in which she earns one tower a **round**, and its price one **coin**. She spends each coin at once. Let a stretch be as far as a raider marches in a round. Now the game is our web, with a tower for a cut.

The raiders are led by a program, so the attacker is restricted. Telling whether she beats every such program is therefore $\Pi_2^p$-hard (section 7). This map is built from a true formula: whatever $x$ his program picks, she picks the opposite $y$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One program, or all of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hard question is whether the defender beats *every* program that the attacker might disclose. A level of a real game comes with just *one* program, and she only has to beat that.

Suppose that you are given a map, and the attacker’s quick program for it. What would convince you quickly that she can win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the program against the list. So this question is in NP. As we read the paper, its $\Pi_2^p$-hardness is about all programs at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of her towers, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing short of an answer to each possible move of the raiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a real game both sides own the same pieces, but the gadgets use more of one colour. So the pieces that are left over are laid in one more chain, at the edge of the Hive.

A pinned piece cannot move, whatever bug it is. The chain ends in a **cap**, where every move is a selfmate. So the spare pieces change nothing in the play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node of the graph takes a fixed number of pieces. If the formula has length $n$, there are about $n$ wires. Each is at most about $n$ gadgets long, and crosses each other wire only a few times.

So there are about $n^2$ pieces, times a constant. Our formula with two variables takes 3,938. Each dot is the position of a random formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper’s variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper stores a value in another way: in the place of a Spider. This gadget has the paper’s moves for a variable with $\exists$.

At first Black’s Spider has no room to slide. A Grasshopper jumps away and makes room, and each side must answer a threat. Then the Spider walks to one of two hexes, for true or for false.

A later test comes in on one of the two sides. Black wins exactly if that is the Spider’s side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which bugs are needed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper freezes the ends of chains with towers of climbing bugs, the **Beetles**, and doubts that a proof can do without them. Our position has none, since selfmates do their job.

The paper also asks whether Spiders are needed. We use them only in gaps, and in this gap an Ant crosses instead. It is shut in a pocket. If it stops halfway it closes a ring, and a freed White Ant wins.

So the route *Hive without Spiders* has only Queens, Ants and Grasshoppers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black wins exactly if the formula is true, and the position is built in polynomial time. So Hive is PSPACE-hard. Whether it is *in* PSPACE is open, since no polynomial bound on the length of a game is known.

**What is ours.** All the shapes are ours. So are the chooser and joins that store a value, and the selfmates that take the place of Beetles.

The theorem rests on the paper’s proof, with its own gadgets. Each of ours is checked by trying all its moves, but that they work together is only tested, on random formulas. That Beetles and Spiders are not needed rests on those checks and tests alone. Unlike the paper, we do not claim that a real game can reach our position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Tumbleweed, Red and White put stones on a board of hexes, and whoever has more when both have passed wins. Bahack proves that telling who wins is PSPACE-complete (“The game of Tumbleweed is PSPACE-complete”, Theorem 10).

The proof starts from a game on formulas that is known to be PSPACE-complete, **Schaefer’s game**. We come to its rules, and to why it is hard, after the rules of Tumbleweed.

Each such formula becomes a board. **Red wins the board exactly if Red wins Schaefer’s game.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing never helps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player may also pass. But one more variable never harms whoever has it. So the winner can pretend that the loser has taken some variable, and play on as before. This is the paper’s Claim 2.

Red has passed here. Make White win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With $b$, White is one variable short of both clauses. Red can save only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why that game is hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any quantified formula can be turned into Schaefer’s game, so that Red wins exactly if the formula is true. This is the game of $\forall x \exists y\,(x \lor \neg y) \land (\neg x \lor y)$, which says that $y$ can copy $x$.

Each variable has two **values**, $T$ and $F$. The one that Red takes counts. The last two clauses are the formula’s, with $T$ for a variable and $F$ for its negation. The others make the players keep to the order of the quantifiers. The first just uses up Red’s first move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White chooses x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has taken $F_x$, so Red had to take $T_x$, and $x$ is true. Then White took the **key** $K_x$, its receipt for having chosen.

What must Red take now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White is one variable short of $F_x \lor K_x \lor S_x$. The **sink** $S_x$ is only there to use up this move, so that Red never has time for a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red chooses y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every clause that speaks of $y$ also holds the keys $K_x$ and $K_y$, its **guard**. Red need not choose $y$ until White has both, and by then $x$ is known.

Here White tries to cheat: it has taken $K_y$ without choosing $x$. Find a winning answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red takes $K_x$, and has every clause of $y$ without ever choosing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One after the other, the two reductions take any quantified formula to Tumbleweed. This board asks whether $y$ can copy $x$. Its eight columns are the variables of the game that you played earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red wins the board exactly if Red wins Schaefer’s game, and the board is built in polynomial time. So Tumbleweed is PSPACE-hard.

It is in PSPACE too. Each move makes a hex stronger, and no stone is stronger than 6. So plays are short, and trying them in turn needs little memory.

**What is ours.** The paper cites the hardness of Schaefer’s game, and the keys and guards are ours. The shapes are ours too, and the territories are far smaller than the paper’s. As we read the text, its value of $\omega$ breaks its own conditions, and we use one that meets them. Gadgets and small boards are checked by search. For all formulas, the claim rests on the argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A button from a plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other direction is easy. Put the plate in a niche beside the corridor. The player may step into the niche or walk past, and that is just the choice that a button gives.

So a game with plates is at least as hard as one whose buttons work one door each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To apply a metatheorem, build its mechanics in the game. Prince of Persia has gates and plates, but the prince can jump over a plate. So each plate goes on a pedestal, which he must climb.

The proof does not even need walls. A closed gate that no plate opens stops him just as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dungeon without walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This dungeon was built from a formula, by way of a maze of doors and plates. It has only thin floors, gates and plates. Its exit can be reached exactly if the formula is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No harder than that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A metatheorem says that a game is at least so hard. An **upper bound** says that it is no harder, and needs an argument of its own. A game with both is **complete** for its class.

In Pipe Mania the pipe enters each tile at most twice. So a solution is short and quick to check: the game is in NP.

In Prince of Persia a solution can be very long. But it can be guessed move by move, remembering only the prince and one bit for each gate: the game is in PSPACE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounds depend on the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper calls Mindbender’s mirrors and polarisers NL-complete: no harder than finding a path along arrows. For our model of the game that fails, unless all of NP is that easy.

A polariser lets light through along one axis only. So where two lanes cross in a polariser, a beam can use one or the other, as a variable is true or false. That is enough to make our model NP-hard.

Bring the beam to the exit. The straight way will not do.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lode</name>
    <message>
        <source>Blocks the way, and cannot be dug.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leads up and down, and its top can be stood on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries whoever hangs from it, until he lets go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fall does any harm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs, climbs, digs and falls, but cannot jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chases the runner at half his speed. His head can be stood on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be dug away, and grows back after %1 ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of it must be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach it with all the gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runner can wait outside, and so enter on any beat. A play counts only if all gold can still be fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that is crossed on a guard&apos;s head, and only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take all the gold and reach the exit. The arrow keys run and climb, Z and X dig to the left and right, and Space waits. A guard catches the runner, but his head can be stood on. Holes close again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: the runner is caught, or buried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At (%1, %2): the runner, a guard and a brick each need a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runner is falling, and can only wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digging needs a brick diagonally below the runner, with nothing on top of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runner cannot jump. Only a ladder leads up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runner stands on a guard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold left: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards step next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>manual</name>
    <message>
        <source>Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a formula to Hive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door mazes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metatheorems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the classroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games on tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Completing a gadget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kits and stand-ins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing and extending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a gadget works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading a reduced board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Homework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadget networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The papers&apos; results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>marks</name>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>maze</name>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free to walk on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the avatar stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach it with every item taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be entered only while it is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens or closes its doors when stepped on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens or closes its doors if the avatar presses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be taken to solve the maze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pays one toll. Left lying if the avatar can carry no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs a token every time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens one lock. Left lying if the avatar can carry no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs a key the first time, then stays open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be entered once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entered and left in its direction only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two paths cross here, and nobody can turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens carried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys carried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room for tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room for keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors and pressure plates are enough to make a maze PSPACE-hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit, with all items if there are any. Click a cell to walk there, or use the arrow keys. On a button, Space presses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a way out, knowing only the maze and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avatar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: no move is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row holds only # for wall and . for floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plate or button at (%1, %2) is not wired to a door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plate or button at (%1, %2) works door “%3”, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plate or button at (%1, %2) both opens and closes door “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze has no start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no exit and no item, so the maze is solved already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The avatar carries more tokens or keys than it has room for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell (%1, %2) already holds a thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is something inside the wall at (%1, %2): %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two doors are called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens: %1 · Keys: %2 · Items left: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That door is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A toll costs a token, and the avatar has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lock costs a key, and the avatar has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single-use cell can be entered only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one-way cell is entered and left in its direction only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can turn on a crossover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no button here to press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No open way leads there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is one of l, u, r, d and p.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls, or doors that nothing opens, cut off the exit or an item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell on the border to make it a way in and out, or a door to watch or work it from outside. Click a port to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port %1 must be floor on the border, or a door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget needs a way in: a port on its border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing inside is wired to a signal&apos;s door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b, and a → a turns back. +d and −d open and close door d from outside. “in 1” costs a token or a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a piece (%1) that changes what the avatar carries or must fetch in the rest of the maze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its avatar must carry, and have room for, the same as in the built-in gadget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored by the maze&apos;s rules, on a test board that lets the player reach the ports and work their doors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens and keys can be carried from one gadget to another.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mechanics</name>
    <message>
        <source>P-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NP-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PSPACE-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metatheorem %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit every location, along paths that can be walked once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit every location, paying tolls with tokens found on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit every location, paying tolls from a stock of tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save up tokens for the tolls before the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit every location along one-way paths, with keys found on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit every location along one-way paths, with a stock of keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save up keys along one-way paths for the locks before the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit where paths cross and plates only open doors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit where each door has one plate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit where each door has two plates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit where paths cross and each button works one door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit where a button works up to two doors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit where a button works up to three doors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exit to reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locations to visit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-use paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toll roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens to pick up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number of tokens carried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors that keys open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys to pick up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number of keys carried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors worked from afar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates that open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates that close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both plates for one door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Σ₂ᵖ-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Π₂ᵖ-hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can the defender keep every attacker away?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can the attacker reach a defence position?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defence positions to protect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths to destroy, one a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A defender with a fixed program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attacker with a fixed program</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>metatheorems</name>
    <message>
        <source>A stand-in for a gate must keep its size, its border and its ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The avatar will be able to reach exactly the wires that are true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A true input is joined to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A false input is walled off from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wire of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit lies on the output, so it can be reached exactly if that is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in must lead from its first port on the left to its second on the right, in one row, with wall all round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell (%1, %2) cannot be replaced: it is in no straight corridor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same maze, with rows and columns widened where a gadget will stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadget for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph is drawn with right angles, and each node becomes a location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edge becomes a path. The graph is planar, so none cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge from “%1” to “%2” must be directed, of length 1 and no loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge from “%1” to “%2” must be undirected, of length 1 and no loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node “%1” needs one edge in and two out, or two in and one out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node “%1” needs exactly three edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph must have %1 to %2 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph is not planar. It contains a subdivided K₃,₃.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circuit may have at most %1 nodes and wires together.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mindbender</name>
    <message>
        <source>A polariser can stand only one way at a time. That gives light a direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light every kettle, and then the exit. Click a gnome that the beam hits, then where it should go. Click a polariser that stops the beam to turn it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kettle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the beam pass only along its slit. The player turns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search followed every beam that the mirrors and polarisers allow. Some kettle or the exit is lit by none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ncl</name>
    <message>
        <source>Decision diagrams are used for at most %1 edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraint logic has no long paths. Give every edge the length 1 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraint logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip edges without starving a node. It is the way from formulas to sliding and pushing puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for flips that reach the target, knowing only the graph and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target reached!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: no edge can be flipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge must end as it points now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge must end the other way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loose end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node needs no inflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 (thin)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 (thick)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge needs “from”, “to” and a “weight” of 1 or 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 has an inflow of %2, and needs 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No edge has to be reversed, so the puzzle is solved already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn to %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges still to reverse: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is the index of an edge, from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 would be left with an inflow of %2, and needs 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an edge to flip it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is free play, which has no goal. Give it a target first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision diagram of every reachable configuration was built, and none is at the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search over decision diagrams found a solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a node that has one edge to make it a port, and a port to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+a and −a turn the edge at a in and out. A state is called after the ports that point in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every reachable configuration was explored with decision diagrams, with the ports free to turn at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port %1 must be a loose end with one edge of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a stand-in for %1, every loose end must be a port with an edge of weight 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a stand-in for %1, the edge at port %2 must start pointing the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wire is a heavy edge, and is on while it is flipped. These three nodes feed each other, so the try wire that leaves them can turn on at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final latch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its four inner edges can turn only while the satisfied wire is on. The target is the start with just those reversed, so everything else must then be played backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clause reads %1. Every node needs three edges, so its wire ends in a loop that asks nothing of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty clause is false. This ring needs its wire to point in, so the wire can never turn on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One OR vertex. The sweep may go on if it was on already, or if %1 is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And onto the try wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The try signal passes only while this clause is on. Light edges form closed cycles, so the AND vertex comes with a ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later clause needs %1 too, so the wire is split. Both copies can be on while it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep must get past the wire of %1, and edges may not cross. Four half crossovers let both signals through, and neither can turn the corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The try signal takes one of two ways, for %1 true or false. Once it has gone on, the choice is locked, and only that literal&apos;s wire can turn on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must first be true. When the satisfied signal returns, a latch remembers it, and only then can %1 be false. The signal passes out only if it returns again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph would have more than %1 nodes, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an edge to flip it. Thick edges weigh 2 and thin ones 1, and every node must keep an inflow of at least 2. Reverse each edge that bears a turning arrow, and leave the ticked ones as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge between %1 and %2 turns towards %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One wire sweeps across the bus of literals. It takes in those of the clause and crosses the rest, so it can turn on exactly if the clause is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coloured wire is on if its literal is true, and dashed if that is negated. Dots join wires. The grey signal must get from “try” to ✓.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ever larger regions of the graph were explored, each known afterwards only by what its outer edges can do. One can never reach its target.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>network</name>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks along wires, and through boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the player must get to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the player leaves the gadget, or enters it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadget network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors as boxes, joined by wires. Any game that has one such door is as hard as this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a box to walk through it, or to press its button. A dashed arrow is closed. Green opens a door, and red closes it. Reach the flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a way to the goal, knowing only the boxes and their wires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is reached!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: no box can be entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ports cannot lie in one slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no port “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the player on a plain node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no goal, so the network cannot be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player enters by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player leaves by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player opens %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player walks through %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is free yet. Add a node for each box that the search may use, and mark those as free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every network is ruled out that adds at most %1 allowed boxes, with their ports in the usual order, and no wire between two places that are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a plain node to make it a way in and out. Click a port to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sequence of visits was explored, and the network can be drawn without crossings. So it simulates its contract in the plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two wires need to cross. A box may be turned or mirrored for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its ports in this order, the network cannot be drawn without crossings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port %1 must be a plain node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget holds only boxes and wires. The check brings its own player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wire has no direction. Put a one-way box into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wire must end at a port of its box. Draw it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player and the goal go on plain nodes, and not on boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a box that the player&apos;s wire leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move names a box and two of its ports, as in door:t&gt;T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No wire leads from the player to “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In its present state, “%1” has no such way through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search met every reachable state, with each button pressed as soon as it could be, and none is solved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>optics</name>
    <message>
        <source>a → b: a beam that enters straight by a can leave straight by b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every setting of the mirrors and polarisers was explored, in a rig that sends the beam into any way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig brings the beam&apos;s start and its exit. A gadget has neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absorbs the beam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the beam pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the beam starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beam must end here, once all else has been lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends the beam in any of 16 directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polariser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed slit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A polariser that never turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What enters its front leaves by the front of its partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be lit once. The beam passes through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teleporter at (%1, %2) must be wired to just one other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the polariser at (%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim (%1, %2) at (%3, %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a mirror that the beam hits can be aimed, and not into a wall. Polarisers turn while you wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a mirror that the beam hits can be aimed, and not into a wall. Only the polariser that stops the beam can be turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the polariser to let the beam through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where it should send the beam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbs left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kettles left: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pacman</name>
    <message>
        <source>Only ghosts can enter a ghost house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadly unless frightened. It turns back only when its mode switches, or in a dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be eaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power pill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be eaten, and frightens all ghosts for a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ghost that is eaten waits in the nearest house until the power pill wears off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fright left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A power pill pays for one patrolled corridor, so eating them all is a Hamiltonian cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat every pill, and meet a ghost only while a power pill frightens it. Click a cell to go there, or use the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: caught by a ghost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search tried every order of the pills. None works, even if the only ghosts are those that cannot leave their corridor, and entering it under a power pill is enough to pass them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks per mode, p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells in flight, f</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks per pill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules, in a rig that joins the ways and has a power pill outside each. Power pills in all: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+a eats the power pill that lies outside a. The player can wait outside, and so enters at every phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac-Man has eaten the power pill outside %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pills left: %1
%2, ticks left: %3
Ghosts turn every p = %4 ticks, and flee f = %5 cells for each power pill: d = %6 in all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pipes</name>
    <message>
        <source>Hydrant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pipe can be built there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room for one piece of pipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the pipe goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a long enough pipe, and it must pass through every location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a pipe of the required length. Click a tile to lay it there, or use the arrow keys. It may cross its own straight pieces, and those count twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: the pipe is too short, and cannot go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipe can meet itself only where it crosses a straight piece, and must go straight on there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles still to lay: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search tried every pipe that still had room to become long enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A play counts only if it lays the required length inside the gadget.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>plates</name>
    <message>
        <source>Quantifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each variable gets a gadget, in the order of the prefix. Walking through a gadget gives its variable a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now every variable has a value. The clauses stand in a row, so the avatar gets past them only if all of them are true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit lies beside the start, but the way there is long: the avatar must set every variable, pass every clause and come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filler: solid wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A corridor between two gadgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the door of %1 in clause %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes the door of %1 in clause %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens door %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes door %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A corridor of the gadget for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These plates open every door of %1 and close every door of ¬%1. Door %2 opens only at the end of the lane, so the avatar must cross them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lane does the opposite. Each lane first closes the door of the other, so nobody can slip back into it and get both %1 and ¬%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken on purpose: the lanes have no doors. The avatar can walk part of the way into the other lane, and get both %1 and ¬%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane for %1 true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane for %1 false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First visit: %1 true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only way in closes door %2, opens every door of %1 and closes every door of ¬%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door %1 bars the way out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coming back from the clauses for the first time, the avatar finds door %1 closed. It has to take the side lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second visit: %1 false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side lane makes %1 false and opens door %2 for the next return. It closes door %3, so the avatar cannot go back and make %1 true again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A door between a plate that opens it and one that closes it can be passed one way only. Without this valve the avatar could open door %1 and walk straight back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This valve keeps the avatar from entering the side lane at its far end. Without it, door %1 could be opened before the true case was tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valve %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out on purpose. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valve %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty clause is false whatever the values are, so it is a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door of %1, open while that literal is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past the last clause the corridor turns home. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each universal gadget sends the avatar round once more, so the exit can be reached exactly if the formula is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But a part was left out, so the exit may be reached even if the formula is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn after the last clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze will be %1 × %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in must keep the built-in gadget&apos;s frame: its ways in the second and the eighth row, wall round them, and its other ports on doors. It may be wider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in cannot set what the avatar carries or has room for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 of the stand-in is repeated for each occurrence of a literal, so it may hold no door and work no other.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>The standing threat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reply that saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>prince</name>
    <message>
        <source>Climb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gate is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to climb onto, or no room overhead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks the way, and can be stood on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thin floor with air above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fall of more than two cells is deadly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prince</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks, climbs, jumps and falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works its gates when stood on. On level ground it can be jumped over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Here a way must be on the left or right border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gates and plates, seen from the side. A plate on a pedestal cannot be jumped over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit. Click a cell to go there, or use the keys: ← and → walk, ↑ climbs, ↓ turns round, and Space jumps. A fall of three cells is deadly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: the prince fell too far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze is stood on its edge. Where a corridor runs upwards, slabs on alternate sides let the prince climb, and keep each fall short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door %1 becomes a gate. Each of its plates lies on a pedestal that must be climbed, so it cannot be jumped over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prince needs something to stand on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floors and ceilings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same dungeon, with the rock taken out. Thin slabs are left where the prince stood on rock, and where rock over his head kept him from climbing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filler: air that the prince cannot reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell of the dungeon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gates for walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever rock stopped the prince from the side, a closed gate now does. No plate is wired to it, so it never opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gate that never opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestal for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plate lies on top of a gate that never opens. The prince cannot walk underneath, so he must climb onto the plate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without walls</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>proof</name>
    <message>
        <source>A kit needs a game on a grid, without a clock, in which a player walks through gadgets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round the door, the two ends of each tunnel must come one after the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It becomes a self-closing door when its ports for %1 and %2 are joined, but others lie between them. The theorem holds for this order too, but Gadgetry cannot build that reduction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its two ways lie side by side. They must cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kit has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridors, bends and junctions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move was tried in every kind of them, one wall apart. Each is a plain step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other gadgets made of doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The networks of self-closing doors that stand for a one-way, a crossover and an open-close door allow exactly the same visits, and have no crossing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be drawn in the state “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a piece of which a level has only one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its settings differ from those of the kit&apos;s other gadgets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps the contract “%1”. States explored: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, turned and mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes the same check in each of the %1 ways in which a level can hold it, with the corridors that lead to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal&apos;s room needs exactly one port, on its border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player can win in the goal&apos;s room, whichever way it faces, and cannot win while it is walled off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No corridors could be led to its ports. Keep a wall between any two ports, and keep them out of the corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kit is no proof yet, so nothing is built. %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (your kit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A room with one port, in which the level is won. If you draw none, a small one is found for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We reduce from the truth of quantified Boolean formulas in conjunctive normal form. The formula first becomes a network: gadgets, drawn as boxes, whose ports are joined by wires. A diode is a one-way passage. A crossover has two passages that cross and do not meet. An open-close door has three passages: walking the first opens the second, and walking the third closes it. A lane is a path of wires and such passages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each occurrence of a literal gets an open-close door, which starts closed. Each variable has a true and a false lane, which cannot be walked back. A lane opens the doors of the literals that it makes true, and closes the others. A clause can be passed exactly if one of its doors is open. An existential variable lets the player choose a lane. A universal one offers only the true lane at first. The player who comes back from the clauses can go on towards the goal only through a door that the false lane opens, and that closes behind. So by induction on the prefix, the goal can be reached exactly if the formula is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever two wires of the drawing cross, a crossover is put in. That makes the network planar. It allows no new play, and keeps the intended one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gadget of the network becomes a copy of its drawing, and each wire a corridor. Nothing but the player leaves a gadget, and no rule reaches through a wall, so copies do not act on each other. A winning play of the level is therefore a sequence of visits that the contracts allow, and it ends in the goal&apos;s room. Conversely, each solution of the network can be played so that every gadget ends as the goal needs it. The level has polynomial size, and is built in polynomial time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deciding whether a quantified Boolean formula is true is PSPACE-complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One self-closing door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is PSPACE-hard to decide whether a level of %1 can be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The idea that one self-closing door is enough is the cited paper&apos;s. The proof here does not rely on that paper&apos;s constructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each diode, crossover and open-close door that the kit lacks is replaced by a planar network of self-closing doors, which allows exactly the same sequences of visits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A visit to its button opens it. It can then be passed once, in one direction, and closes behind the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways that cross. Without one, each crossing takes about a dozen doors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passage in one direction. More than half of all doors serve only as that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors and plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the cited theorem a plate works its door from afar. Here both plates lie beside their door, and corridors come to them, which is why a crossover is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door with two plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three one-way tunnels: one over a plate that opens the door, one through the door, and one over a plate that closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways that cross, and that nobody can change between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passage in one direction, so that a value cannot be taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locations and single-use paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is NP-hard to decide whether a level of %1 can be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deciding whether a planar graph of degree 3 has a Hamiltonian cycle is NP-complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node but the first becomes a location, and each edge a single-use path. A second visit to a location would use its third path, and leave no way out. The goal lies behind one more path, at the start. So the player can win exactly by walking a Hamiltonian cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place where three ways meet, and without a visit to which the level cannot be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-use path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passage that can be crossed once, in either direction, and then never again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deciding whether one edge of a graph of AND and OR vertices can ever be reversed is PSPACE-complete. Letting a walking player make the flips is our own step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each vertex has a tunnel for each of its edges, and each edge is a corridor between two tunnels. A hall joins their other ends. The player can enter an edge only at the vertex that it points to, and only if that vertex can spare it. Leaving at the other end flips it. The goal lies at the edge in question, so it can be reached exactly if that edge can be reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge is a corridor. Draw a stretch of it that another corridor crosses, both ways, without meeting it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three tunnels, each of which is walked in and back in turn. The third is never walked in together with another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three tunnels, each of which is walked in and back in turn. They are never all walked in at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level begins as solid wall, and keeps the arrangement of the network. From afar it is shown as a diagram. Zoom in to see its cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, copies: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each wire becomes a corridor. Nothing but the player can leave a gadget, so no corridor is ever blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place where corridors meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level can be won only in the goal&apos;s room. So it can be solved exactly if the network can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level can be won without a visit to it. Put something there that the goal needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds something that the goal needs, but a solution need not visit every copy of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps its contract, but no way of playing its visits always leaves it both ready for the next, and as the level&apos;s goal needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking along a corridor changes more than the player, or ends the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move in a corridor does not always take the player just one cell on, so it could miss a junction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No player walks through the gadgets of this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player cannot win in this room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level could be won without getting to this room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dead end with one or two pieces wins a level. Draw a room with one port, in which the player can win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player cannot walk a corridor in every direction.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescript</name>
    <message>
        <source>%1 and %2 are in one layer, so no cell can hold both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule still asks for “again” after %1 turns, so the move was given up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules still changed the board after %1 passes, and were stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule matches so often that the move was given up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell whose background a rule has taken away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object %1. It clears its cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What lies under everything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a layer to itself, so it can share a cell with anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never shares a cell with: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1 is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is some %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every %1 is anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1 is on any %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some %1 is on some %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every %1 is on some %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move with the arrow keys or by clicking. Space is the action key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move with the arrow keys or by clicking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win when: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule that says “win” ends the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write rules in PuzzleScript, or open a file of them. Then play, solve and check gadgets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a way to win, knowing only the level and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: no move is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LEVELS section has %1 entries, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 of the LEVELS section is a message, and no level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no level, so a new one is opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell (%1, %2) has no background, which a level in a rule file cannot say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position was reached in play. In the file it is the start of a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PuzzleScript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules have no object “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these rules, a row holds only these symbols: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell has two objects in one layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is up, down, left, right, action or tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule on line %1 leaves something to chance. Such a game can be played, but no search or check can say what will happen in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With so many objects and layers, a board can have at most %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules have no win condition, so no level can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is won already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank: walk to the exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push crates into pits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull crates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide on ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll snowballs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left of the arrow is looked for, and becomes what is right of it. Here a Key vanishes from the Player&apos;s cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar parts two neighbouring cells, and &gt; means “is about to move this way”. Here the Player pushes a Crate, in any direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A direction in front limits the rule to it, and cancel forbids the move. Here nobody walks leftward onto a Gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A late rule runs after everything has moved, and “no” asks for an absence. Here a Crate fills a Pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>push %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way is blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No walk leads there. To push or use something, walk next to it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check needs a plain corridor between the ports. Under these rules there is none: walking between walls changes more than the player, or ends the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check needs a corridor on which the player can get to every port. Under these rules the player cannot walk round the gadget, as when there is gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b, and a → a turns back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That wins the level inside the gadget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules, with a corridor that joins the ports. Nothing but the player leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only plays count after which the level can still be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule on line %1 acts at a distance. Alone the gadget keeps its contract, but in a level that rule could tie it to another part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget needs walls. Add an object called Wall to the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget holds no player: the check brings its own. Select this one, and press Delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this line, the rules stand for more than %1 cases, or more than %2 terms. Each property and each word like “moving” multiplies a rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left of the arrow does not tell which way %1 moves on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one of several objects, and the left of the arrow does not tell which one is meant on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section %1 cannot come after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comment is never closed, so the rest of the file is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This “)” closes no comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule file needs a line that says %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>realtime_interval needs a number of seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a setting, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is defined twice. Capitals make no difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule file can have at most %1 names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule file can have at most %1 objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a colour. The line under the name %2 lists its colours, such as red or #ff8800.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sprite has 5 rows of 5 digits or dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no colour number %2. The first one is number 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a line with its colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of the legend reads “A = B”, “A = B and C” or “A = B or C”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“and” and “or” cannot be mixed, as they are through %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule file can have at most %1 layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is several objects in one cell, so it cannot be in one layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game needs something that is called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in no layer. Add it under COLLISIONLAYERS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All kinds of Background must be in one layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win condition reads “all A on B”, “some A”, “some A on B”, “no A” or “no A on B”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule file can have at most %1 win conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LEGEND does not say what “%1” stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be in a level: it is a choice, or has two objects in one layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of a level has no blanks in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is not as long as the level&apos;s first. It is cut, or filled up with its last symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The levels of a rule file can have at most %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule file can have at most %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is called “%1”. Define it under OBJECTS or LEGEND.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule reads “[ A | B ] -&gt; [ C | D ]”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule ends too soon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A direction counts only at the start of a rule, so this one is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of an object must follow “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a blank between the arrow and the name in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“no” cannot go with %1, which is defined with “and”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides of the arrow need the same brackets, with as many cells and with “...” in the same places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“...” stands alone between two other cells, at most twice in a bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance can only be on the right of the arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A late rule runs after everything has moved, so it cannot speak of movement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each startloop needs one endloop after it, and loops cannot be nested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“+” joins a rule to the one above it, and there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bracket is still open at the arrow, so this rule is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution was found, but a move could not be followed to its end. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ruled out those in which the rules leave no way to bring each piece to a goal of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is one word of two or more letters and digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is taken already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lies on the floor, and has no rule yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lies on the floor, and cannot be entered leftward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands in the way, and has no rule yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands in the way, and can be pushed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move changed nothing: the way is blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule on line %1 can reach through a wall, and so from one corridor of a level into the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restart or a checkpoint acts on all gadgets of a level at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two win conditions can each be met in one place, so two gadgets together might win a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides of the arrow need equally many cells, parted by “|”. Here the left has %1, and the right %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First mend the section COLLISIONLAYERS, which lacks a layer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>reduce</name>
    <message>
        <source>The formula has this form already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same variable as before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Literal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prenex form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every quantifier moves to the front, so that the variables can be set one after another. One that passes a negation turns into its opposite, and variables that would clash get new names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A renamed copy of a bound variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gadgets test one clause at a time, so the matrix becomes an and of ors. Small parts are multiplied out. A part that would grow too much is named by a new existential variable instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new variable that names a part of the matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each long clause is cut into clauses of three literals. A new innermost existential variable links each part to the next: it can excuse either of the two, but not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new variable that links two parts of a long clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternating prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players take turns, so the prefix must read ∃∀∃…∃. Variables that occur in no clause fill the gaps; their values change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filler: a variable that occurs nowhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reduction starts from a position in which no move has been played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here the construction offers no way to make that move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source was solved, and the answer carried over by the reduction. This board was not searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The moves are too many to list within the limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This route is broken on purpose, so nothing carries over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another gadget stands in for a built-in one, so nothing carries over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in for %1 must be of the same game and have %2 ports, in the same order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stand-in for %1 has an error. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restricted defender announces her values at the start, so every ∃ must come before every ∀.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restricted attacker announces his values at the start, so every ∀ must come before every ∃.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padded prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables that occur in no term are put between equal quantifiers, so that the players alternate as in the paper&apos;s Theorem 4. No choice needs to depend on them, which keeps the winner&apos;s strategy short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tseitin DNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each clause gets a new innermost universal variable, by which ∀ claims that the clause is false. ∃ wins if nothing is claimed, or a claimed clause has a true literal. So ∀&apos;s last choices need no search: they are read off the clauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new variable that claims a clause to be false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing carries over: the source&apos;s answer is “%1”, but its play on this board does not end so. It stops after move %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gadget cannot stand in for %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in is built here. Of the built-in gadget, this would hold: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board as it was saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not hold the steps that built this board. Rebuild it from its source to watch them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route does not build this board now, so nothing carries over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix becomes an or of ands, called terms. With few variables, they are read off its truth table. Otherwise small parts are multiplied out, and a part that would grow too much is named by a new universal variable.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>route</name>
    <message>
        <source>Door maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geography of degree 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geography</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prenex CNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prenex DNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CNF of width 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternating prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken maze: no valve b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken maze: no valve c</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken maze: no doors at ∃</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraint logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowman, by constraint logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken Snowman: the failed AND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy Spiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planar web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web, restricted defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web, restricted attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken web: f as we read the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze of %1-buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze of single-use paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze with tokens to find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze with tokens in stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze with tokens to save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze with keys to find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze with keys in stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze with keys to save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze with one plate per door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze of plates that open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undirected connectivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive with Spider quantifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network of self-closing doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hive without Spiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buttons made of plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prince of Persia without walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken Puzzle Bobble: bare fuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schaefer&apos;s game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken Schaefer&apos;s game: no earlier keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planar web, restricted defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planar web, restricted attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower defence</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>schaefer</name>
    <message>
        <source>%1 has a universal quantifier. Schaefer&apos;s game has none: either player may take any variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schaefer&apos;s game needs a positive CNF, such as (a | b) &amp; (b | c): clauses of variables, with no negation, no other connective and no inner quantifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause %1 has the negation of %2. Schaefer&apos;s game needs a positive CNF, in which taking a variable never harms the taker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is no free variable of the formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schaefer&apos;s Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players take the variables of a formula without negations, in any order. The proof for Tumbleweed starts from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve decides who wins, and finds the winner&apos;s strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red has won: every clause has a true variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has won: a clause is all false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a variable and make it true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a variable and make it false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a variable to take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open clauses have %1 free variables, and the solver takes at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search tried every reply that can matter, until a clause was lost or the bound of Erdős and Selfridge showed that none can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red moves first, so as many variables are true as false, or one more. After a pass, “to_move” must say whose turn it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gadget gives a formula the wrong winner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening uses up Red&apos;s first move, so that White can choose first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now it is White&apos;s move, and no choice has been made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red chooses in White&apos;s place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening&apos;s clause has no other variable, so Red cannot leave it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of White&apos;s moves is a threat. White ends with the key, and is to move again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White gives x a value by leaving that value to Red. Then it takes the key, its receipt for having chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White makes x true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White makes x false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White takes the key without choosing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red has made x true. So White never holds the key while x is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White takes the sink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red has the key, and with it every clause of every later ∃.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red grabs the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red must answer each threat, and so never has time for a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red chooses when x is known. The sink then gives the move back to White.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red gives y a value once White has its guard: the key of y, and the keys of all earlier ∀.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red makes y true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red makes y false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White asks for y before choosing x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red has a key of the guard, and with it every clause of y. It need never choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White chooses in Red&apos;s place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red waits to see z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value makes two threats at once, so Red cannot wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red takes the sink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has chosen y in Red&apos;s place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clause holds the values that make its literals true, and the guards of its ∃ variables. White wins by taking all of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every clause is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With x and y true, Red has a value in both clauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clause is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With x true and y false, White has both values and both keys of ¬x ∨ y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White takes the value that Red needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key that Red gets for it is in the clause too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula “%1” is false, yet Red wins its game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula “%1” is true, yet White wins its game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search of each game found that Red wins exactly if the formula is true, for all %1 formulas of one or two clauses under the prefixes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 left the order of the quantifiers, so play no longer stands for the formula&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chooses between %2 and %3. The one that Red gets is the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the order of the quantifiers, %1 now takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula for Schaefer&apos;s game would have more than the limit of %1 literals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White takes %2 or %3. That threatens their clause, so Red must take the other, and Red&apos;s one is the value of %1. No ∃ comes later, so no key is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White takes %2 or %3, and Red must take the other, which is the value of %1. Then White takes the key %4, its receipt for having chosen, and Red must take the sink %5. So it is White&apos;s move again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red&apos;s first move takes %2 or %3, and that is the value of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %4 and the keys of all earlier ∀ are the guard of %1. Once White has the whole guard, Red must choose: it takes %2 or %3, and that is the value of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White takes the other, and Red must take the sink %5. So it is White&apos;s move again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White takes the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula without negations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red moves first, but has nothing to choose yet. This clause has one variable, so Red must spend its move on that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red&apos;s first move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 or %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White begins with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has lost its choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red is in every later guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every clause of %1 holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red has chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%4, too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2, %3 or %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∃%1: Red chooses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∀%1: White chooses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red&apos;s if %1 is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red&apos;s if %1 is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key by which White asks for the value of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key: White&apos;s receipt for choosing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sink of %1, which uses up a move of Red&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes Red take a value of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes Red take the sink of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys are the guards of its ∃ variables. If White plays out of order, Red gets one of them in place of a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each literal becomes the value that makes it true. If all are false, White has them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause %1 of the formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that makes this literal true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key from the guard of one of the clause&apos;s variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next stage needs an even number of variables. One that is in no clause changes nothing: taking it is a pass, and by Claim 2 a pass never helps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added; the winner does not depend on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White threatens to complete %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is the number or the name of a free variable, or “pass”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy was played against every reply but a pass, by the rules alone. That a pass never helps is assumed: it is Bahack&apos;s Claim 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Schaefer&apos;s game Red and White take turns to take any variable, and Red wins with one in every clause. Nothing is negated. So each variable x becomes two: Red takes T_x to make it true, or F_x to make it false. Further clauses make the players keep to the order of the quantifiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a variable to take it. Red wins with one in every clause, and White with a whole clause.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>skweek</name>
    <message>
        <source>Blue tiles left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be stepped on, and then turns pink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be stepped on, and then leaves a hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball slides on until something stops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Furball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint every tile. Where tiles break behind you, that is a Hamiltonian cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step on every blue tile. Click a cell to walk there, or use the arrow keys. On ice you slide, and a cracked tile leaves a deadly hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: the ball fell into a hole, or cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A play counts only if every tile can still be painted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>snowman</name>
    <message>
        <source>Size %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops the player and the balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball that rolls here takes the snow and grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls roll over it unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks, and pushes one ball at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls of different sizes on one cell make a stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes (k)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowmen of mixed heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling snowballs into snowmen is PSPACE-complete, even with only two sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack every ball into a snowman, largest at the bottom. Click a cell to walk there and a ball next to you to push it, or use the arrow keys. Balls grow on snow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a way to build every snowman, knowing only the level and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All snowmen built!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: no move is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowman level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level file holds one level, whose index is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 holds no cell. A level is written with # x . &apos; p q and the digits 1 to 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is no row of a level, and was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a second player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format has no snow under a ball, as at (%1, %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no row of a Snowman level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has %1 cells and the first has %2. Fill the outside with x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no player: p on snow or q on grass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds only Snowman levels with k = 3 and snowmen of one height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall was added round the level, as this format demands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes run from bottom to top, each smaller than the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is something inside the wall at (%1, %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player stands on a ball at (%1, %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball at (%1, %2) is larger than k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row holds only # for wall, * for snow and . for grass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell is listed twice. Give a stack as one list of sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no ball, so the level is solved already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snowman takes %1 balls, so some of these %2 will be left over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig puts an edge at every port, and has no room for them. Move the ports of one side further apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget “%1” cannot be played into the state in which the level needs it to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>push %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k = %1 · Snowmen built: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is l, u, r or d, in capitals when a ball moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finished snowman is frozen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a wall behind the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball goes only onto a larger one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball can be knocked off only onto a free cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk next to the ball first, then click it to push.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player is there already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no free way there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls near (%1, %2) cannot be made into snowmen, from whichever side the player comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget “%1” is drawn for k = %2, and has no magazines by which it could grow to k = %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k = %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored by the full rules for %1, with a real edge segment at each port. Targets of the ports tried: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port %1 must be a gap in the border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OR vertex is an empty room. An edge that points away blocks its door, and with all three blocked the player could never get in again to roll a ball back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The large key ball has two rests. One lets the player reach both light edges from the field, the other the heavy edge through a light one. This AND&apos;s heavy edge ends pointing in, so its snowman is built on that side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This AND&apos;s heavy edge ends pointing out. A second set of balls must be built at the far end of the key&apos;s track, so pushing the key one cell too far loses the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken on purpose: the key may be pushed to the far end of its track and built there. The heavy edge can then turn out while a light edge still points out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edge is a tunnel with a large ball that blocks one end: the end that the edge points away from. Its snowman can be built only while it points as the target says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level begins as an open field without snow. What stays open will be the faces of the graph, through which the player reaches every gadget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filler: the wall round the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filler: open field, a face of the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a large ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a ball kept for its snowman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tunnel one cell wide joins the rooms of %1 and %2. It may have any shape, since no ball can get into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The large ball blocks the way to %1, so the edge points at %2. It must end reversed, so the ball starts on the wrong side of the doors, away from its smaller balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The large ball blocks the way to %1, so the edge points at %2, as it must at the end. To roll it across, the player must come through the room of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment of %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a stand-in for %1 the last two ports must face each other in one line, and any other must be at the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in for %1 must be drawn with the edge at port %2 starting the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level is built for at most %1 vertices, and this graph has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 is neither an AND (three edges of weights 1, 1 and 2) nor an OR (three of weight 2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every edge needs a target, and edge %1 has none. Mark each Keep or Reverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is no legal configuration: node %1 would lack inflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph is not planar, and tunnels cannot cross. It contains a subdivided K₃,₃.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level will be %1 × %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segments per edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the gaps linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One can walk inside between all gaps in the border that are no ports. An edge always needs this, with a gap on each side, or it would cut the level in two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cannot walk across, between gaps in the border. An edge needs a gap on each side and a way between them, or it would cut the level in two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules allow that push. But after it, no play can build all the snowmen, so the level is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph is drawn anew with right angles, in the arrangement that it had, and pushed together. Each vertex becomes a room, turned to face its three edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell on the border to attach an edge there, or to make it a way in and out if the ports are walked through. Click a port to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+a and −a turn the edge at a in and out, and a → b walks in by a and out by b. Only plays after which every snowman can still be built count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored by the full rules for k = %1, with a corridor that joins the ports. No ball leaves. Only plays count after which every snowman can still be built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls keep to separate zones. Each zone was summarised by what the player can do at its ways in and out, and the summaries together never let all snowmen be built.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sokoban</name>
    <message>
        <source>A solution has at most %1 moves, and every count or bracket in it must be followed by what it repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of this solution cannot be made. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no level. A level is some rows of # @ + $ * . and blanks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds %1 levels, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sokoban levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is l, u, r or d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level has at most %1 rows and columns and %2 cells, and every count or bracket in it must be followed by what it repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of a level holds only # @ + $ * . and floor, which is a blank, - or _. A tab is none of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the level&apos;s second player. An empty line must stand between two levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level that ends here has no player, @ or +. An empty line ends a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls are open here, so the player could leave the level. An empty line ends a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops the player and the boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player and the boxes move on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks, and pushes one box at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be pushed, but never pulled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every box must end on one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push every box onto a goal. The whole game is one rule, which you can read and change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push every box onto a goal. Click a cell to walk there and a box next to you to push it, or use the arrow keys. A box cannot be pulled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every box is on a goal!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spiders</name>
    <message>
        <source>Fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender must keep the spiders off it. Its badge is the last turn in which it can be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It walks one thread a move. Its badge is its distance to the nearest fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attacker moves first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy Spiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snip the web, one thread a turn, before a spider reaches a fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender clicks a thread to cut it. Then each spider may walk one thread. The attacker wins by reaching a fly, the defender by cutting every way there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a winning strategy, knowing only the web and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender has won: no spider can reach a fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attacker has won: a spider has a fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the defender&apos;s turn. A cut names the two ends of a thread, such as a-b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No thread is left between “%1” and “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the attacker&apos;s turn. A move lists where all the spiders stand afterwards, such as a,c. Spiders: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two spiders cannot share a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spider moves along one intact thread at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread has no direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” holds a hyphen or a comma, which moves use. Put such text in the label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is also the name of a node inside a long edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web has more than the limit of %1 threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spider stands on a fly, so the attacker has won already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web has more than the limit of %1 spiders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no spider yet, so the defender has won already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no fly yet, so the defender has won already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search met a play of more than %1 moves, and gave up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every reply to the committed strategy was tried, and all lose. The line holds out longest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is a reply that beats the committed strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard the fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It finds the shortest way from a spider to a fly, and cuts its last thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hem in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It finds the shortest way from a spider to a fly, and cuts its first thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every spider steps towards its nearest fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lone hunter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the spider that is nearest to a fly moves, towards that fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spiders have more than %1 joint moves, which is too many to list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps to the nearest fly: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1. A spider is next to a fly: cut now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1. The nearest threat must be met by turn %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender cuts threads. Click one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That thread is cut already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search found attacks that no cut stops all at once. It rests on the lemma that more threads or spiders never hurt the attacker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search found a saving cut for every joint move of the spiders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several spiders can step there. Click one of them first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two spiders cannot share a node. Send one of them elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where this spider should go, or click it again to let it wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a spider and then its next node. Stage as many steps as you like, and confirm them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the node that the spider should step to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All advance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a node to make it a port. The one with a spider is the way in, and the others are ways out. A port on a loose thread stands for the rest of the web.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a → b: a spider from a reaches b without losing time. a → second: a fly is caught. a → first: the spiders are late, or the defender had a turn to spare. Moves that lose needlessly are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play of both sides inside this drawing was explored by the rules, the defender moving first. A late spider or a spare turn counts as her win if the flies here can be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port must be a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one port must hold a spider: the way in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only formulas of at most %1 literals are planarised. The web of this one would be far past the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incidence graph has %1 crossings, and each costs some 40 terms. The web would be far past the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incidence graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each term is joined to its variables; a term of more than three literals is split first. The web has the shape of this graph, so the graph must be planar. Crossings in this drawing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The term %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lichtenstein&apos;s crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This planar graph of 7 new variables and 18 terms carries a over to a′ and b over to b′. The new variables are universal, and unless they are exact copies one of the terms is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the pattern that replaces each crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of the crossover takes the place of this crossing. Beyond it, each of the two edges carries the copy of its variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crossover: 7 variables and 18 terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable&apos;s gadget has one end for each sign, so a planar graph is not enough. Where the signs round a variable change four times or more, each run of one sign gets a copy, and a ring of terms ties the copies together. Rings needed, those inside crossovers included: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signs round %1 form %2 runs, so it becomes a ring of %2 copies. Each term of the ring is true if a copy is true and the next one false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ring of copies of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planar formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables: %1. Terms: %2. Its web is planar, and has %3 threads, since a web grows with the square of the number of terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new variable of a crossover or a ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planar DNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This web is not planar. It is drawn with bridges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where %1 is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spider of %1, which arrives in turn %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The road that makes %1 true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delay on the road of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spider comes this way if %1 is true, which makes the term false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be cut by turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web for %1 variables and %2 terms has %3 threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 That is past the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each variable gets a spider and three flies. The spiders arrive one after another and force three cuts each, so the defender&apos;s turns 1 to %1 are all taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %2 the defender saves the first fly, and in turn %3 she chooses. Cutting b–d sends the spider by c and makes %1 true; cutting a fly off d lures it there and makes %1 false. Either way turn %4 is forced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spider walks past three flies, and the defender must cut them off in turns %2, %3 and %4. Then the attacker picks a road, and with it the value of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delays (k)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roads are so long that all spiders reach their ends at move %1. Now each must be held up while the defender works on the terms, by a lane that she cannot close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spider takes two moves for each piece. A piece has %1 parallel paths, one more than the defender has free turns, so some path stays whole. Pieces: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms (h)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each term gets a fly. The defender has time to cut off all of them but one, so she needs a term that no spider reaches on time. Terms: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Term %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its legs come from the complements of its literals. So a spider arrives on time just if the term is false, and a true term&apos;s fly can be left for last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This spider reaches its fly at move %1. So it costs the defender one of her free turns, which leaves one fewer than there are terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As we read the text, this plain path is to take turn %1. But the defender may cut it earlier, and is then free in that turn. That is the flaw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f, due in turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two threads cross, as the paper&apos;s game demands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not planar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This web is not planar, so some legs cross on bridges. It has the formula&apos;s winner all the same. The route “Planar web” removes the crossings, at a great cost in size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The short strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defender&apos;s values depend on nothing, so she can announce them. The rest is a rule: answer a direct threat, or else save the fly that is due first. In Play, commit her to it and Solve for the best reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attacker announces his first values. Each later one follows by a rule: claim a clause just if it is false. Every spider then heads for its nearest fly. In Play, commit him to it and Solve for the best reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget of %1 forces this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock forces this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An f gadget is due in this turn, unless it was cut earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the free turns goes to f, and each other one saves a term&apos;s fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It makes these true: %1. After that it answers any direct threat, and otherwise saves the fly that is due first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock, which takes all remaining turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in for %1 must keep its spiders where they are. It must also keep the nodes %2 and their threads, which stand for the rest of the web.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand-in for %1 cannot have a node called S.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender cuts %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker steps to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker moves %1 spiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spider reaches %2 on time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spider is late, or the defender has had a turn to spare. Either way the defender wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the defender cannot save every fly, so the attacker wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From move %1 on, its spider steps onto a spoke at every other move, and so takes all remaining turns. It has too many spokes to be disarmed early. The paper, as we read it, has plain paths instead, but one early cut would disarm each of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This web is planar, but is drawn with bridges to keep its order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This web can be drawn without crossings, as the paper&apos;s game demands, but not with its variables in order. The route “Planar web” draws it so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each variable&apos;s spider takes the wire of its value, dashed for false, to the terms that this value makes false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell it as tower defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every spider must move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender builds a tower on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker moves %1 raiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map for %1 variables and %2 terms has %3 stretches of road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each variable&apos;s raider takes the road of its value, dashed for false, to the terms that this value makes false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The raider of %1, which arrives in round %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raider comes this way if %1 is true, which makes the term false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a tower by round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the free coins goes to f, and each other one guards a term&apos;s keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It makes these true: %1. A later variable is true unless that forces a term to be true, so it claims a clause just if the clause is false. Apart from that, every raider marches towards its nearest keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towers and coins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attacker&apos;s raiders must not reach a keep. In each round the defender earns one coin, and spends it at once on a tower, which closes one stretch of road for good. Then every raider marches one stretch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each variable gets a raider and three keeps. The raiders arrive one after another and each costs three towers, so the defender has no use of her own for her first %1 coins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coin %2 guards the first keep, and with coin %3 the defender chooses. A tower on b–d sends the raider by c and makes %1 true; one before a keep at d lures it there and makes %1 false. Either way it costs coin %4 too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The raider marches past three keeps, whose towers cost coins %2, %3 and %4. Then the attacker picks a road, and with it the value of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All raiders reach the ends of their roads in round %1. Now each must be held up while the defender builds at the terms, on ground that is too wide for her to close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raider takes two rounds for each field. A field has %1 parallel roads, one more than the defender has free coins, so some road stays without a tower. Fields: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each term gets a keep. The defender has coins to guard all of them but one, so she needs a term that no raider reaches on time. Terms: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its roads come from the complements of its literals. So a raider arrives on time just if the term is false, and a true term&apos;s keep can get its tower last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From round %1 on, this raider nears a keep in every other round, and so costs the defender every second coin. It has too many keeps for her to guard them ahead of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f, due in round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This raider reaches its keep in round %1. So it costs the defender one of her free coins, which leaves one fewer than there are terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finished map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two roads cross, so the map needs no bridge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some roads cross on bridges, where no raider can change roads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disclosed attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It makes these true: %1. A later variable is true unless that forces a term to be true, so it claims a clause just if the clause is false. Apart from that, every spider steps towards its nearest fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this web a spider may wait only if it has no free node to step to. That cannot hurt the defender. And the attacker loses nothing, since his winning spiders never wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planar formula&apos;s variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any variables that made the formula planar are the attacker&apos;s, and need no search either. He announces which of them copy which. Each of the others is then read off the few terms that it occurs in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here every spider must move, unless no thread leads from it to a free node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tower on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches to the nearest keep: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coin %1. A raider is next to a keep: build a tower now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coin %1. The nearest raider must be stopped by round %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Click a spider and then its next node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others advance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search found attacks in which no spider waits, and which no cut stops all at once. It rests on the lemma that more threads or spiders never stop such an attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attacker is a program, which the defender may read before she builds. It holds his first values, and a rule for all else. She beats every such program just if the formula is true. In Play, choose the proof&apos;s strategy under “Restricted player”, and zoom in to build against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The formula says that this side loses, whatever its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the raiders march</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>starcraft</name>
    <message>
        <source>Train a Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a Zealot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no move. The moves are l, u, r, d, pass, and the x,y of another unit, a Nexus or a Gateway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This unit is selected already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training a unit here costs %1 minerals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for a new unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unit is selected. Click one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another unit is in the way. Click it to select it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a Probe without a load can gather minerals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This unit has nothing to deliver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unit can go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Probe can walk safely between this field and a Nexus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected unit has no way there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minerals: %1
Supply Depots left: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget can hold %1 units at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops units, but no shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit under it takes the orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries 8 minerals at a time from a field to a Nexus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zealot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroys a depot by stepping into it, as a Probe does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Siege Tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroys the nearest unit in its range, and then reloads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minerals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field of 100. It blocks the way until it is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nexus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes minerals in, and trains a Probe for 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains a Zealot for 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supply Depot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy them all to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each way past a tank costs a Probe, so mining every field is a Hamiltonian cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win: every unit is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No minerals can be spared for more units, and each way past a tank costs one. The search tried every order of crossings, and none reaches all that is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy every Supply Depot. Click a unit to select it, a cell to go there, minerals to mine them, and a Nexus or a Gateway to train a unit. To pass a tank, one unit must draw its fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules until a Probe is trained, with %1 units at most, in a rig that joins the ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Probe waits outside, unless the selection is inside. train: a Nexus trains another. A port on a unit or a Gateway is where a unit comes from, and one on a depot is what it destroys.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tiles</name>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach it to solve the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell on the border to make it a way in and out. Click a port to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row holds only these characters:%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hex of this row lies between two places. Neighbours in a row are two characters apart, and each row is shifted by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row reaches past the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port %1 cannot be there. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level will be %1 × %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at (%2, %3): another piece has the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at (%2, %3): each wire must lead to a piece that exists, and no two to the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at (%2, %3) is inside a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at (%2, %3): a level has only one of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level still needs this piece: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve searches for a solution, knowing only the level and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules, in a rig that joins the ways and works the signals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no move. The moves are the letters %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way there was found from here. Something may have to be moved or opened first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no move. The moves are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No safe way there was found from here. Try a nearer cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level has at most %1 pieces that move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b, and a → a turns back. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b, and a → a turns back. +d and −d open and close door d from outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds something that must be fetched, but a solution need not pass through every such gadget.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tours</name>
    <message>
        <source>The dead end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tron</name>
    <message>
        <source>The cycle would crash there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x,y takes a cell of an opponent&apos;s course before the opponent does. There is a rig for each tick at which the player can set out and still get across before a crash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An opponent&apos;s trail. It goes when the opponent that it leads to crashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail ←</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail ↑</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free to ride on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns an opponent. The player can ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s. It never stands still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rides straight on until a sign turns it, or it crashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponents wall in a graph. Outlasting them takes every room of it: a Hamiltonian cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the last cycle riding. Walls and trails are deadly, and the opponents follow the signs. Click a cell to ride there, or use the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: the cycle has crashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player cannot get in an opponent&apos;s way, and none crashes before tick %1. The search tried every ride from room to room, and none has that many cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph must be connected, so that each face has one border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arena has no walls. An opponent draws the border of each face, and then lives on inside it until tick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The border has %1 cells. Nothing makes the player wait for it, so the opponent is %2 cells ahead, and gets to each of the others first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules until the first opponent crashes, for each start within %1 ticks that leaves time to get across.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tumbleweed</name>
    <message>
        <source>The board holds a character that stands for no stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has %1 characters, and no hexagon has as many cells. One of side %2 has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side can replace it if its cell sees %1 of that side&apos;s stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No part of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controlled cells score too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes just made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of sight pass over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red and White settle a hexagon with stones, each as strong as the number of friends that it sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell that sees your stones along its six lines. The new stone is as strong as their number, and may replace any weaker one. Two passes in a row end the game, and who has more stones wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve finds the winner from the stones alone, and in an endgame the margin too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red has won, with the higher score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has won, with the higher score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door proof. The stones show %1 territories behind %2 doors. Against every reply the winner gets enough of them, even if it loses all that is in dispute among the %3 other cells. This rests on the monotonicity lemma: an extra or stronger stone never hurts its owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search settled the winner, but not the margin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search tried every move that can matter, given that an extra or stronger stone never hurts its owner. Best play ends with a margin of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red stone in sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White stone in sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sees Red more often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sees White more often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sees both equally often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the cell under the pointer sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which side each empty cell sees more often, and the stones that can be captured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone is R, W or G and a strength from 1 to 6, such as R1. “%1” is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell %1,%2 has a stone already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tumbleweed is played on a hexagon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up needs an empty cell for each first stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size is a side from 2 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” names no empty cell of a board of side %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone is a cell and a strength from 1 to 6, such as B2:3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position has size=, turn=, R=, W= and N=, each once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn is R or W.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game begins with Red&apos;s and White&apos;s first cells, such as D4 K10, or with a position in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is a cell, such as H7, or “pass”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ply %1, “%2”, is illegal on side %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tumbleweed file holds one game, whose index is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tumbleweed position or game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gadget has at most %1 cells that can change, and a side under %2. Fill the rest with grey stones of strength 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line %1 must be the end of one corridor, with only walls beside and behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White now chooses: “swap” takes the red stone and the first move, and “pass” leaves them to Red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cell is not on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up needs a stone on an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is a cell, such as 1,-2, or “pass”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cell sees none of your stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone must be stronger than the one that it replaces. That one has strength %1, and its cell sees %2 of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up: place Red&apos;s first stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up: place White&apos;s first stone. White may then swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up: swap to take the red stone and the first move, or keep the colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red %1, White %2. Another pass ends the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red %1, White %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door proof found no win for either side, which proves nothing. With %1 cells in dispute the board is too large for the exact search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is too large to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port on the wall at the end of a corridor is a line, where the outside shows a stone. An empty dead end stands for a territory. Any other port is a cell on which the protocol has its mover play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+a and −a: a red or a white stone shows in line a. x → t: a stone on x secures territory t, in 1 move, or threatens it and is answered, in 2. A territory reads 1 if Red holds it and 0 if White does; a line reads 1 if the gadget shows Red there. A bare cell is a stray move that counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones were shown in the lines in every mix and order, white ones only while White had no territory to take instead. Each legal move of either side was judged by an exact search for each territory. After a threat, play went on with a reply that keeps the territory, or else with each that blocks it. A move that neither threatens nor secures loses the race, and was not followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filler: a wall, which nobody can replace or score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row of %1 in clause %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in clause %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clause %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clause&apos;s spine, which its rows enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door of γ, which White&apos;s guard sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Territories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Territory α of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Territory β</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Territory γ of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance ω</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inequalities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has side %1, and starts full of grey stones of strength 6. No cell sees more than six stones, so these are walls. All else is dug out of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column for each variable and a row for each literal. They are empty corridors, one cell wide, so a stone in one is seen all along it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red takes %1 at the foot of the column, where its stone lights the column. White takes it one cell to the east. Either way the taker can then capture the grey 1, the door of α, whatever the column shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In phase II Red carries the light of its variables up the columns. Every such move threatens the territory β, so White must answer and is never free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grey 1 sees one red stone, and falls to Red only if the column of %1 shows another. The new stone lights the row towards %2 and the column above. It also threatens the β door at the row&apos;s east end, which White must block at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other crossings are plain. No bridge could keep Red from turning a corner, but the race does: one move without a threat frees White to take a clause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one is east of its row&apos;s incident. A red stone here threatens β too, but it lights no other column, and uses up the incident&apos;s only threat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one is west of its row&apos;s incident, which hides the β door. A red stone here would light the row, but threatens nothing, and so loses the race.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each clause holds a territory γ. Red wins only with all of them, so it must enter every clause before White gets a free move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1). White&apos;s weak stone looks down the spine at the door of γ, and takes it in one free move. A red stone on an entrance hides that door, and threatens the weak stone and β behind it. White blocks above it, and γ is Red&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far λ = %1 cells can change hands. Each territory is larger than that, so only the doors matter: who gets one fills its territory at leisure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α = %1 cells for who takes the variable. A side that gets one more than half leads by 2α, which nothing else makes up for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>β = %1 cells punish a threat that White leaves standing. One territory lies behind all those doors. White can never enter it, so it counts for Red or for nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ = %1 cells for who gets the door at the foot of the clause&apos;s spine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these %2 white stones White leads by ω = %1, counting those in the gadgets. Red should need every γ to make up for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White is to lead by ω = %1, so that Red needs every γ. The gadgets alone give it more, and these %2 red stones take that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s conditions for m = %1, with a territory shrunk. If one fails besides the first, the argument no longer holds. Solve the board to see what the proof search makes of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where Red takes the variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where White takes the variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door of α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone that lets its side take the variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident, which Red takes once it is lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident&apos;s own sight of a red stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where White blocks the row&apos;s threat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A door of β</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone that lets Red threaten, or White block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s guard, which looks down the spine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone that lets Red threaten the guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top of the spine, where Red enters or White blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board needs a clause and an even number of variables. Red satisfies this clause with its first move, so it still wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides must get equally many variables. One that is in no clause changes nothing: taking it is a pass, and by Claim 2 a pass never helps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added; the winner does not depend on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red left the protocol at move %1. Its first move without a threat frees White to take γ in a clause that Red has not entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White left the protocol at move %1: it took no variable, which lets Red take more than half and lead by 2α.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White left the protocol at move %1: it left a threat standing, which lets Red into the territory β.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase I: the sides take variables in turn. Free: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase II: Red climbs the columns of its variables and enters the clauses, each time with a threat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase II: Red has no variable in a clause that it has not entered. When its threats run out, White takes that γ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The protocol is over: Red has entered every clause, and can take every γ. What is left is to fill the territories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The protocol is over: Red could not enter every clause, which left White free to take a γ. What is left is to fill the territories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Red&apos;s way to β is open at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Red threatens to reach β by %2, and White must block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board for this formula would have a side over the limit of %1. Its area grows with the squares of the clauses and of the variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells off α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells off β</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells off γ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells off ω</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4, as printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4, weaker and enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as printed, %2 mended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board will have side %1, and %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A territory is smaller than the proof needs, so nothing carries over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record does not say how large its board is. Side %1 is a guess; to choose another, begin the text with size=N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim 9&apos;s sizes for as many clauses, each of four literals. As we read the text, its ω = 2(m − 2)λ breaks Claims 6 to 8, and 2(m − 1)λ mends them. Its area grows as m⁸. Ours grows as m⁴, as long as no clause has more than four literals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record does not say how large its board is, and its moves fit several sizes. On which was it played? The side is the number of cells along one edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chooses “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 puts a stone in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replaces a stone in %2 by a stronger one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tries to play on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That settles the fight for %2 that began on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That stands for an earlier move, elsewhere on the board: the line %1 now shows a red stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That stands for an earlier move, elsewhere on the board: the line %1 now shows a white stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First the sides take turns to claim variables, as in Schaefer&apos;s game. A claim takes one move, and wins a territory α: a large dead end that only its owner can fill. So who skips a turn lets the other side take more than half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For who takes a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Red, if White leaves a threat standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For who wins a clause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s head start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step of the opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reduction starts from a position with Red to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These sizes make straying lose. There are m = %1 clauses, and λ cells outside the territories can change hands. The paper&apos;s Claim 4 asks for too much, since White never scores β, so its row may say no.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>web</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap a dot on the board to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the arrows to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move is not possible here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page holds only some of the positions, and the next is not among them. That says nothing about the move. Go another way, or use the Gadgetry program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task needs the Gadgetry program. It cannot be done on this page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark my answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Not yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a first try without Show me earns the tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer is noted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download my answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>words</name>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an edge near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a node near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point %2 of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part %2 of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the way from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leads back out by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been opened from outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been closed from outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open now: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves that lose at once: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>south-east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>south-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>north-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>north-east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge at %1 now points in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge at %1 now points out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules allow that. But after it, no play can finish the level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
