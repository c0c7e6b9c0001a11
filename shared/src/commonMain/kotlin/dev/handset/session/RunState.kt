package dev.handset.session

/** What a conversation is doing now. It is not stored. */
data class RunState(
    val isWorking: Boolean = false,
    /** Whether its work is held up by a card. */
    val isAsking: Boolean = false,
    /** What it waits for, to resume by itself. */
    val awaiting: Awaited? = null,
) {
    enum class Awaited { Restart, Network }

    /** Neither at work nor waiting for anything. */
    val isAtRest get() = this == RunState()
    val isBusy get() = isWorking || awaiting == Awaited.Restart
    val needsProcessor get() = isBusy && !isAsking
}
