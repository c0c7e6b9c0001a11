package dev.handset.android.device.shizuku

import android.content.ComponentName
import android.content.Context
import android.content.ServiceConnection
import android.content.pm.PackageManager
import android.os.IBinder
import dev.handset.device.ShizukuPort
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import rikka.shizuku.Shizuku
import kotlin.time.Duration.Companion.seconds

internal class AndroidShizuku(private val context: Context) : ShizukuPort {
    private val binding = Mutex()
    private var client: ShellClient? = null

    override fun isReady() = askShizuku { Shizuku.checkSelfPermission() == PackageManager.PERMISSION_GRANTED }

    override suspend fun run(argv: List<String>) = withShell { run(argv) }

    /** Starts the service if it is not running. Once [work] has begun, a cancelled caller waits for its end. */
    suspend fun <T> withShell(work: ShellClient.() -> T): T {
        check(isReady()) { "Shizuku is not running." }
        val shell = binding.withLock { client?.takeIf { it.isAlive } ?: bind().also { client = it } }
        return withContext(Dispatchers.IO) { shell.work() }
    }

    private suspend fun bind(): ShellClient {
        // With another version, Shizuku replaces a service that still runs an earlier build's code.
        val installed = context.packageManager.getPackageInfo(context.packageName, 0).lastUpdateTime
        val service = Shizuku.UserServiceArgs(ComponentName(context, ShellService::class.java))
            .daemon(false).tag("shell").processNameSuffix("shell").version(installed.hashCode())
        val bound = CompletableDeferred<IBinder>()
        val connection = object : ServiceConnection {
            override fun onServiceConnected(name: ComponentName?, binder: IBinder?) {
                binder?.let(bound::complete)
            }

            override fun onServiceDisconnected(name: ComponentName?) = Unit
        }
        // The library reads its connections on the main thread, with no lock.
        withContext(Dispatchers.Main) { Shizuku.bindUserService(service, connection) }
        val binder = withTimeoutOrNull(15.seconds) { bound.await() }
        return ShellClient(binder ?: error("Shizuku did not start Handset's service."))
    }
}

/** False unless Shizuku 13 or later is running. Its library throws if it stops in the middle of [question]. */
internal fun askShizuku(question: () -> Boolean): Boolean = try {
    Shizuku.pingBinder() && Shizuku.getVersion() >= 13 && question()
} catch (_: RuntimeException) {
    false
}
