package dev.handset.android.app

import android.content.ComponentName
import android.content.Intent
import com.google.android.gms.location.GeofencingClient
import dev.handset.android.device.browser.Resolver
import dev.handset.android.engine.NodeRuntime
import java.io.File
import java.security.Security

/** The real application, on this machine's Node and with a Keystore in memory. */
open class TestApplication : HandsetApplication() {
    /** As Android 12 and later do for most starts in the background. */
    var forbidsServices = false

    val engineId get() = codeCacheDir.resolve("pid").readText().trim()

    override val runtime by lazy {
        val node = codeCacheDir.resolve("node")
        node.writeText("#!/bin/sh\necho $$ > '$codeCacheDir/pid'\nexec node \"$@\"\n")
        NodeRuntime(node.apply { setExecutable(true) }, ripgrep = null, File("/bin/sh"))
    }

    override val resolver: Resolver = { listOf("1.2.3.4") }

    var playServices: GeofencingClient? = null

    override val geofencing get() = playServices ?: super.geofencing

    var restarts = 0

    override fun restart() {
        restarts++
    }

    override fun onCreate() {
        listOf(MemoryKeystore(), MemoryAuthorities()).forEach {
            Security.removeProvider(it.name)
            Security.addProvider(it)
        }
        super.onCreate()
    }

    override fun startForegroundService(service: Intent): ComponentName? {
        check(!forbidsServices) { "Not allowed from the background." }
        return super.startForegroundService(service)
    }
}
