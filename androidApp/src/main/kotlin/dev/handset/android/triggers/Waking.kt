package dev.handset.android.triggers

import android.content.BroadcastReceiver
import android.content.Context
import dev.handset.android.app.Handset
import dev.handset.android.app.host
import kotlinx.coroutines.launch
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.seconds

/**
 * Has the rules [hear] of a broadcast, and waits for their runs. The phone stays awake until the receipt is finished,
 * which Android allows ten seconds for.
 */
internal fun BroadcastReceiver.wakeRules(context: Context, hear: suspend Handset.() -> Unit) {
    val receipt: BroadcastReceiver.PendingResult? = goAsync()
    val work = context.host.withHandset {
        hear()
        core.automations.awaitRuns()
    }
    context.host.scope.launch {
        withTimeoutOrNull(8.seconds) { work.join() }
        receipt?.finish()
    }
}
