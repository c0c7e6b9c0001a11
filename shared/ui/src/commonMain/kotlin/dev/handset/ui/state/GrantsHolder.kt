package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.core.Core
import dev.handset.session.Grant
import dev.handset.session.GrantGroup
import dev.handset.session.grouped
import kotlinx.coroutines.flow.MutableStateFlow
import kotlin.time.Duration.Companion.seconds

/** [groups] is null until they are read. */
@Immutable
data class GrantsState(val groups: List<GrantGroup>?)

sealed interface GrantsEvent {
    data class Withdraw(val grants: List<Grant>) : GrantsEvent
}

internal class GrantsHolder(
    private val core: Core,
    private val work: Work,
    private val navigate: (NavigationEvent) -> Unit,
) {
    private val listed = MutableStateFlow<List<GrantGroup>?>(null)

    fun state() = feedOf(listed) { GrantsState(listed.value) }

    fun on(event: GrantsEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is GrantsEvent.Withdraw -> work.launch { core.grants.withdraw(event.grants) }
        }
    }

    /** Keeps the state fresh until it is cancelled. Nothing tells of what another process withdraws. */
    suspend fun follow() = work.follow {
        rereading(core.grants.changes, every = 1.seconds) { core.grants.grouped(core.sessions) }.collect(listed)
    }
}
