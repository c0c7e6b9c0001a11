package dev.handset.rules.running

import dev.handset.rules.Rule
import dev.handset.rules.RuleBook
import dev.handset.rules.UndoStep
import dev.handset.words.Words
import dev.handset.words.words

/** What saving [rule] over rule [id] does to the runs that wait. Null if it leaves them all as they are. */
fun RuleBook.warningForWaits(id: String, rule: Rule): Words? {
    val ended = waitingRuns(id).mapNotNull { it.waiting }.filter { it.rule != rule.digest }.ifEmpty { return null }
    if (ended.none { UndoStep in it.progress.left }) {
        return words("change_ends_wait", "A run is waiting. This change ends it, and its other steps are left out.")
    }
    return words(
        "change_ends_wait_undo",
        "A run is waiting. This change ends it: what it changed is put back now, and its other steps are left out.",
    )
}
