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
        <source>Write FILE as a picture: .png, .svg or .pdf.</source>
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
</context>
<context>
    <name>canvas</name>
    <message>
        <source>%1 edges</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check</name>
    <message>
        <source>The strategy&apos;s next move, “%1”, is illegal. %2</source>
        <translation type="unfinished"></translation>
    </message>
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
</context>
<context>
    <name>cli</name>
    <message>
        <source>%1. Run with --help for the usage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce needs FILE, --to GAME and -o OUT, or --list.</source>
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
</context>
<context>
    <name>editor</name>
    <message>
        <source>The clipboard holds no board of this kind. Select something and copy it first.</source>
        <translation type="unfinished"></translation>
    </message>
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
</context>
<context>
    <name>export</name>
    <message>
        <source>A figure is written as .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>This proof is of a later position than the drawn one.</source>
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
        <source>This format does not keep a gadget&apos;s ports and contract.</source>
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
        <source>This format does not keep the moves played.</source>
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
</context>
<context>
    <name>gadgetry::BehaviourStrip</name>
    <message>
        <source>Contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found under the real rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Dashed arrows are allowed, but not demanded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The behaviour appears here once the gadget can be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::BoardEditor</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Seconds a search</source>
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
    <name>gadgetry::DocumentModel</name>
    <message>
        <source>Rebuild the board</source>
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
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF page (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture was not exported.</source>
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
        <source>Strategy</source>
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
        <source>✓ %1</source>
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
        <source>Drag a node to move it, or drag round several. Shift adds to the selection. The wheel zooms, and the right button pans.</source>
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
        <source>Copy</source>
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
        <source>Select something first, with the Move tool.</source>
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
        <source>Drag it into place. To wire gadgets together, take the Add tool and drag from one loose end to another.</source>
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
    <name>gadgetry::GraphInspector</name>
    <message>
        <source>Selected: %1</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>the name</source>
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
</context>
<context>
    <name>gadgetry::GridEditor</name>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Click one piece to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose something on the left, then click or drag on the board. The wheel zooms, and the right button pans.</source>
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
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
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
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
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
        <source>Change</source>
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
        <source>%1 at (%2, %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some cells first, with the Select tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where it should go. Then drag, rotate or mirror it.</source>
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
        <source>Start with Watch. Or drop a file on this window: a QDIMACS, DIMACS or QCIR formula, a GraphML, DOT or graph6 graph, or a Snowman level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::LabCard</name>
    <message>
        <source>Gadget lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a gadget and learn at once whether it works. This one looks right, and has a cheat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the cheat</source>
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
        <source>▶ Show the play</source>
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
        <source>Stand in for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a reduction with this gadget in the place of a built-in one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (same contract)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (another contract; ports: %2)</source>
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
        <source>Always: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the diagram under the board shows.</source>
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
        <source>Open Another &amp;Graph of This File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Another Graph</source>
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
        <source>&amp;Export Picture…</source>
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
        <source>%1 → %2</source>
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
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test This Reduction…</source>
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
        <source>The window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door mazes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geography</source>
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
        <source>Constraint logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gadget lab</source>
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
        <source>start</source>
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
        <source>Take back a move (Backspace)</source>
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
        <source>None</source>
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
        <source>A port is named like a variable, such as a or try_in, and unlike the others.</source>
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
</context>
<context>
    <name>gadgetry::RigPage</name>
    <message>
        <source>Play the rig yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check closes the gadget into this board, so that its ports can be used in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events of the play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no failing play to show. This is the rig that was explored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the gadget to see its rig here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shortest play that breaks the contract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far within the contract: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract is broken, and the level can still be finished.</source>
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
    <name>gadgetry::StateDiagram</name>
    <message>
        <source>First: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at phase %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No play counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States: %L1 · Transitions: %L2
These are too many to draw.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gadgetry::StrategyTree</name>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers like this:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing to decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if %1, play %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %L1 more</source>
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
        <source>The steps of a reduction will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Point at any part to see where it came from. Choose Play to play it, Solve to ask the engine, or press ▶ to watch it being built.</source>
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
        <source>This format keeps no names, labels, weights or positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format keeps the graph, but not the pieces on it.</source>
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
</context>
<context>
    <name>lab</name>
    <message>
        <source>A port is named like a variable, such as a or try_in.</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>a → b enters by a and leaves by b. +d and −d open and close door d from outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every play was explored by the maze&apos;s rules, in a rig whose corridor joins the ways and holds buttons for the signals.</source>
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
        <source>Click an edge to flip it. Thick edges weigh 2 and thin ones 1, and every node must keep an inflow of 2. Reverse each edge that bears a turning arrow, and leave the ticked ones as they are.</source>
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
        <source>One wire sweeps down the bus of literals. It takes in those of the clause and crosses the rest, so it can turn on exactly if the clause is true.</source>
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
        <source>%1 is existential, so the way forks and the player chooses. The way back passes underneath and changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is universal, so there is no choice. The avatar must get through all that follows twice: first with %1 true, then with %1 false.</source>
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
        <source>One door per literal, side by side. The avatar gets through exactly if one of them is open, that is, if %1 is true.</source>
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
        <source>The matrix becomes an or of ands. Small parts are multiplied out. A part that would grow too much is named by a new universal variable instead.</source>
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
        <source>Click a cell on the border to attach an edge there, and a port to remove it. Other gaps in the border open on the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+a and −a turn the edge at a in and out. Only plays after which every snowman can still be built count.</source>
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
        <source>The graph is drawn on a grid of tiles, without crossings and with the fewest bends. Each vertex takes one tile, turned to face its three edges.</source>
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
        <source>Segments an edge</source>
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
</context>
</TS>
