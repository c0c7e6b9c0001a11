package dev.handset.android.app

import android.app.Activity
import android.app.Application
import android.os.Bundle
import android.os.SystemClock
import androidx.activity.ComponentActivity
import androidx.activity.result.contract.ActivityResultContract
import dev.handset.device.ScreenWork
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import java.util.UUID

/** Which of Handset's screens the user is looking at. */
class Front : Application.ActivityLifecycleCallbacks {
    private val resumed = MutableStateFlow<ComponentActivity?>(null)
    val activity: StateFlow<ComponentActivity?> = resumed

    /** What the agent does on the same screen. */
    val work = MutableStateFlow(ScreenWork())

    /** When the user last opened or touched one, by [SystemClock.elapsedRealtime]. */
    @Volatile
    var usedAt = 0L
        private set

    fun noteUse() {
        usedAt = SystemClock.elapsedRealtime()
    }

    /** Shows one of the system's dialogs. Null if Handset is not in front. */
    suspend fun <I, O> ask(contract: ActivityResultContract<I, O>, input: I): O? = withContext(Dispatchers.Main) {
        val asker = activity.value ?: return@withContext null
        val key = "${UUID.randomUUID()}"
        val answer = CompletableDeferred<O>()
        fun listenOn(screen: ComponentActivity) =
            screen.activityResultRegistry.register(key, contract) { answer.complete(it) }

        var launcher = listenOn(asker)
        // Android may recreate the activity meanwhile. The new one keeps the answer until it is asked for by its key.
        val following = launch { activity.collect { if (it?.javaClass == asker.javaClass) launcher = listenOn(it) } }
        try {
            launcher.launch(input)
            answer.await()
        } finally {
            following.cancel()
            launcher.unregister()
        }
    }

    override fun onActivityResumed(activity: Activity) {
        noteUse()
        resumed.value = activity as? ComponentActivity
    }

    override fun onActivityPaused(activity: Activity) = resumed.update { it.takeIf { it !== activity } }

    override fun onActivityCreated(activity: Activity, state: Bundle?) = Unit

    override fun onActivityStarted(activity: Activity) = Unit

    override fun onActivityStopped(activity: Activity) = Unit

    override fun onActivitySaveInstanceState(activity: Activity, state: Bundle) = Unit

    override fun onActivityDestroyed(activity: Activity) = Unit
}
