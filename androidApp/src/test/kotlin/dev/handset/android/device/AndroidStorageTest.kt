package dev.handset.android.device

import android.os.Environment
import dev.handset.android.device.bench.AndroidBench
import dev.handset.android.device.bench.eventually
import dev.handset.contracts.StorageContract
import dev.handset.device.Permission
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.shadows.ShadowMediaScannerConnection
import java.io.File
import java.nio.file.Files
import kotlin.test.Test
import kotlin.test.assertEquals

@RunWith(RobolectricTestRunner::class)
class AndroidStorageTest : StorageContract() {
    @get:Rule
    val bench = AndroidBench()

    override val storage get() = bench.device.storage

    override fun link(path: String, target: String) {
        Files.createSymbolicLink(File(path).toPath(), File(target).toPath())
    }

    override fun withoutPermission(check: () -> Unit) {
        bench.revoke(Permission.Files)
        check()
        bench.allow(Permission.Files, true)
    }

    @Test
    fun mediaStoreHearsOfEachSharedPathThatChangedAndOfNoOther() {
        val root = Environment.getExternalStorageDirectory()
        listOf("old.jpg", "gone.jpg").forEach { File(root, it).createNewFile() }
        assertEquals(File(bench.app.filesDir, "workspace").path, storage.workspace)
        storage.create("${storage.workspace}/private.jpg").close()
        storage.create("/sdcard/new.jpg").close()
        storage.rename("/sdcard/old.jpg", "/sdcard/moved.jpg")
        storage.delete("/sdcard/gone.jpg")
        val expected = listOf("new", "old", "moved", "gone").map { "$root/$it.jpg" }.toSet()
        // The shadow's set is not made for two threads.
        eventually("$expected are scanned") {
            runCatching(ShadowMediaScannerConnection::getSavedPaths).getOrNull() == expected
        }
    }
}
