package dev.handset.rules

import dev.handset.activity.Receipt
import dev.handset.activity.Receipts

/** Null if the run changed nothing. */
fun Receipts.ofRun(run: RuleRun): Receipt? = when {
    run.errand != null -> ofErrand(run.errand)
    else -> run.session?.let(::ofConversation)?.firstOrNull()?.takeIf { it.errand.isRule }
}
