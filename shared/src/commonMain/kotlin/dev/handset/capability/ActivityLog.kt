package dev.handset.capability

import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.update
import kotlin.time.Clock

/** Where one [phone]'s calls are journalled. The store is opened by the first effect. */
class ActivityLog(
    internal val clock: Clock,
    val phone: String = "",
    openStore: () -> ActivityStore = ::MemoryActivityStore,
) {
    internal val store by lazy(openStore)
    private val changed = MutableStateFlow(0L)

    /** Rises with each change that this process makes. */
    val changes: StateFlow<Long> = changed

    internal fun <T> write(change: ActivityStore.() -> T): T = store.change().also { changed.update { it + 1 } }

    internal fun recordOf(errand: Errand, tool: String) = CallRecord(this, errand, tool)
}

/** What a receipt says of a call whose tool says nothing itself. Steps in an app are summed up by its name. */
internal fun Proposal.lineOnReceipt(group: Group): Words? {
    val isOpening = group == Group.Apps && action.outflow == null
    val isStep = action.risk != Risk.Dangerous && (group == Group.Screen || group == Group.Browser || isOpening)
    if (!isStep) return summary
    val app = action.scopes.find { it.kind == Scope.Kind.App } ?: return null
    return usingApp(app.label)
}

internal fun usingApp(label: String) = words("receipt_used_app", "Used {app}", "app" to label)
