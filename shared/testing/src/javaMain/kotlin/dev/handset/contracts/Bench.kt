package dev.handset.contracts

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import kotlinx.coroutines.runBlocking
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse

/** A phone under test, and what the tests must do to it from outside. It starts unlocked, with every permission. */
interface Bench {
    val device: Device

    fun revoke(permission: Permission)

    fun lock()

    /** Returns once the phone has caught up with what was asked of it. */
    fun settle()

    fun addContact(name: String, phone: String)

    fun receiveSms(from: String, text: String)

    /** One in each slot, all of [region]. [default] is the slot that sends by default, if one does. */
    fun insertSims(carriers: List<String>, region: String, default: Int?)

    val slotOfLastSms: Int?

    fun missCall(from: String)

    /** The length and label of each timer that the clock app has started. */
    val timers: List<Pair<Int, String>>

    fun moveTo(latitude: Double, longitude: Double)

    fun switchLocationOff()

    /** Null leaves the network. */
    fun joinWifi(name: String?)

    /** Null disconnects the device, which stays paired. */
    fun connectBluetooth(name: String?)

    /**
     * The package of an app with a launcher icon that takes `contract:` links and shows, from the top: a field with
     * the hint Name, a password field, a switch Lamp, a slider Level, a button Secret that opens a protected page,
     * and the texts Row 1 to Row 40, all in one list.
     */
    val formApp: String
}

abstract class PortContract {
    protected abstract val bench: Bench
    protected val device get() = bench.device

    protected fun assertNeeds(permission: Permission, use: suspend () -> Unit) {
        bench.revoke(permission)
        assertFalse(device.access.isGranted(permission))
        assertEquals(permission, assertFailsWith<PermissionMissing> { runBlocking { use() } }.permission)
    }
}
