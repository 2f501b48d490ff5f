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
        <source>The search met every reachable state, and none is solved.</source>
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
        <source>%1 Take some moves back.</source>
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
    <name>gadgetry::BoardEditor</name>
    <message>
        <source>Problems</source>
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
        <source>Walk by its strategy</source>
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
        <source>Moves needed: %L1, and no fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves in this solution: %L1.</source>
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
        <source>This route is broken on purpose, so nothing carries over.</source>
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
        <source>See a formula become a board, gadget by gadget</source>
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
        <source>Reverse</source>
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
        <source>Click where the copy should go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some cells first, with the Select tool.</source>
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
        <source>Start with Watch. Or drop a file on this window: a QDIMACS, DIMACS or QCIR formula, or a GraphML, DOT or graph6 graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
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
        <source>Formula → %1</source>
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
        <source>Watch a formula become one, in a new tab.</source>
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
        <source>This route is broken on purpose. Solve the board and its source, and look for a source on which the two disagree.</source>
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
        <source>The board is past the limit of %1 cells a side or %2 in all.</source>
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
        <source>The maze would be %1 × %2 cells, past the limit of %3 a side or %4 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze will be %1 × %2 cells.</source>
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
        <source>This route is broken on purpose, so the source&apos;s answer says nothing about the board.</source>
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
</context>
</TS>
