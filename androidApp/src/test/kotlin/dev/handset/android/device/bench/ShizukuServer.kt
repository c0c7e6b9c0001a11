package dev.handset.android.device.bench

import android.app.Application
import android.content.ComponentName
import android.os.Binder
import android.os.Bundle
import android.os.DeadObjectException
import android.os.IBinder
import android.os.Parcel
import androidx.core.os.BundleCompat
import dev.handset.android.device.shizuku.ShellService
import dev.handset.device.CommandResult
import moe.shizuku.server.IShizukuApplication
import moe.shizuku.server.IShizukuService
import moe.shizuku.server.IShizukuServiceConnection
import rikka.shizuku.Shizuku
import rikka.shizuku.ShizukuApiConstants
import java.lang.reflect.Proxy
import kotlin.test.assertEquals

/** Stands where Shizuku's server would, behind its real client library, and runs the real [ShellService]. */
class ShizukuServer(private val app: Application, private val execute: (List<String>) -> CommandResult) {
    var servicesStarted = 0
    var timesAsked = 0
    var bindRequests = 0

    /** How it fails to start Handset's service, while its permission is granted. */
    var fault: Fault? = null

    /** What the shell sees. With none, another program has Android's one link. */
    var stage: Stage? = null
    var hasExited = false

    enum class Fault { NeverAnswers, Refuses }

    private var isGranted = true
    private var refusesForGood = false
    private var process: Service? = null
    private var connection: IShizukuServiceConnection? = null

    fun start(isGranted: Boolean = true, refusesForGood: Boolean = false, version: Int = 13) {
        this.isGranted = isGranted
        this.refusesForGood = refusesForGood
        val server = Proxy.newProxyInstance(javaClass.classLoader, arrayOf(IShizukuService::class.java)) {
                _,
                method,
                given,
            ->
            answer(method.name, given.orEmpty().toList())
        } as IShizukuService
        val binder = object : Binder() {
            override fun queryLocalInterface(descriptor: String) = server

            /** The library attaches itself with a transaction of its own making. */
            override fun onTransact(code: Int, data: Parcel, reply: Parcel?, flags: Int): Boolean {
                data.enforceInterface("moe.shizuku.server.IShizukuService")
                val facts = Bundle().apply {
                    putInt(ShizukuApiConstants.BIND_APPLICATION_SERVER_VERSION, version)
                    putBoolean(ShizukuApiConstants.BIND_APPLICATION_PERMISSION_GRANTED, isGranted)
                }
                IShizukuApplication.Stub.asInterface(data.readStrongBinder()).bindApplication(facts)
                reply?.writeNoException()
                return true
            }
        }
        Shizuku.onBinderReceived(binder, app.packageName)
    }

    fun stop() {
        process?.isRunning = false
        connection?.died()
        onMain { Shizuku.onBinderReceived(null, null) }
    }

    /** As Shizuku does when Handset's process has died. */
    fun destroyService() {
        checkNotNull(process).transact(16_777_115, Parcel.obtain(), null, IBinder.FLAG_ONEWAY)
    }

    fun startService() {
        servicesStarted++
        process =
            Service(ShellService(app, execute, { checkNotNull(stage).automation(it) }, exit = { hasExited = true }))
        connection?.connected(process)
    }

    private fun answer(method: String, arguments: List<Any?>): Any = when (method) {
        "checkSelfPermission" -> isGranted
        "shouldShowRequestPermissionRationale" -> refusesForGood
        "requestPermission" -> timesAsked++
        "addUserService" -> {
            val key = ShizukuApiConstants.USER_SERVICE_ARG_COMPONENT
            val name = BundleCompat.getParcelable(arguments[1] as Bundle, key, ComponentName::class.java)
            assertEquals(ComponentName(app, ShellService::class.java), name)
            bindRequests++
            connection = arguments[0] as IShizukuServiceConnection
            check(fault != Fault.Refuses) { "The service could not be started." }
            if (fault == null) startService()
            0
        }
        else -> error("The bench's Shizuku has no $method.")
    }

    /** A binder in another process can die. */
    private class Service(private val real: IBinder) : IBinder by real {
        var isRunning = true

        override fun isBinderAlive() = isRunning

        override fun transact(code: Int, data: Parcel, reply: Parcel?, flags: Int) =
            if (isRunning) real.transact(code, data, reply, flags) else throw DeadObjectException()
    }
}
