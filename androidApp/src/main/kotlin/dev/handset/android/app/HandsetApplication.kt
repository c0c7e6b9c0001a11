package dev.handset.android.app

import android.app.Application
import android.content.Context
import android.content.Intent
import com.google.android.gms.location.GeofencingClient
import dev.handset.account.AccountOrigins
import dev.handset.android.device.browser.Resolver
import dev.handset.android.device.browser.systemAddressesOf
import dev.handset.android.engine.NodeRuntime
import dev.handset.android.triggers.Boots
import dev.handset.android.triggers.playGeofencing
import dev.handset.log.FaultLog
import dev.handset.log.StorageFailure
import dev.handset.tools.files.document.preparePdfReading
import dev.handset.words.inSequence
import kotlinx.coroutines.CoroutineExceptionHandler
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Deferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.async
import kotlinx.coroutines.isActive
import kotlinx.coroutines.launch
import java.io.File
import kotlin.system.exitProcess

open class HandsetApplication : Application() {
    /** Whether a fault has ended a piece of work in this process. Some of that work is not started again. */
    @Volatile
    var hasLostWork = false
        private set

    val faultLog = object : FaultLog {
        override fun record(fault: Throwable) = faults.record(fault)

        override fun recordLostWork(fault: Throwable) {
            hasLostWork = true
            record(fault)
        }
    }
    private val onFault = CoroutineExceptionHandler { _, fault -> faultLog.recordLostWork(fault) }

    val scope = CoroutineScope(SupervisorJob() + Dispatchers.Default + onFault)
    val front = Front()
    val boots by lazy { Boots(this) }
    val repair by lazy { DataRepair(this) }
    val switches by lazy { Switches(this) }

    /** Opening the database takes a moment, so whatever needs the core waits for it. */
    val handset: Deferred<Handset> = scope.async(Dispatchers.IO, CoroutineStart.LAZY) {
        val news = repair.runIfAsked()
        try {
            Handset(this@HandsetApplication).apply { news?.let(app.work::tell) }
        } catch (failure: StorageFailure) {
            throw StorageFailure(listOfNotNull(news, failure.words).inSequence(), failure, failure.isDamage)
        }
    }

    /** Tests cannot end their process. */
    open fun restart() {
        startActivity(Intent.makeRestartActivityTask(packageManager.getLaunchIntentForPackage(packageName)?.component))
        exitProcess(0)
    }

    /** Tests put their own machine's Node here. */
    open val runtime: NodeRuntime get() = NodeRuntime.inside(File(applicationInfo.nativeLibraryDir))

    /** And names that need no network. */
    open val resolver: Resolver = ::systemAddressesOf

    /** And a stand-in for DeepSeek. */
    open val accountOrigins: AccountOrigins get() = AccountOrigins.DEEPSEEK

    /** And one for Play services. */
    open val geofencing: GeofencingClient? get() = playGeofencing()

    override fun onCreate() {
        super.onCreate()
        // Shizuku's process has this class too, and must not open the database.
        if (getProcessName().orEmpty().contains(':')) return
        faults.recordCrashes()
        preparePdfReading(this)
        registerActivityLifecycleCallbacks(front)
        boots.startCounting()
        // Whoever awaits it gets its failure, so that never reaches the scope's handler.
        handset.invokeOnCompletion { failure -> if (failure != null && scope.isActive) faults.record(failure) }
        handset.start()
    }

    /** A failure is shown in the app. If the core itself could not be opened, the main screen says why. */
    fun withHandset(use: suspend Handset.() -> Unit): Job = scope.launch {
        val opened = runCatching { handset.await() }.getOrNull() ?: return@launch
        opened.app.work.launch { opened.use() }.join()
    }
}

val Context.host get() = applicationContext as HandsetApplication
