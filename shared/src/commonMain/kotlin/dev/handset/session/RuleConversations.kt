package dev.handset.session

import dev.handset.projection.Row

/** The conversations that rules held, and that nobody has gone on with. They are not among the person's chats. */
fun SessionStore.heldByRules(): List<SessionInfo> {
    // A run that had to wait for the network has several turns too.
    val goneOnWith = withSeveralTurns(RULE_RUN_PREFIX)
        .filter { id -> transcriptOf(id).rows.count { it is Row.Prompt } > 1 }.toSet()
    return list().filter { it.id.startsWith(RULE_RUN_PREFIX) && it.id !in goneOnWith }
}

/** The person's own conversations, the latest first. */
fun SessionStore.chats(): List<SessionInfo> = list() - heldByRules().toSet()
