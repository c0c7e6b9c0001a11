package dev.handset.android.engine

import android.content.Context
import android.content.res.AssetManager
import okio.FileSystem
import okio.Path

private const val ASSET_FOLDER = "engine"

/** Unpacks the engine once for each install of the app, whole or not at all, and removes others. Returns its folder. */
@Synchronized
internal fun installBundle(context: Context, bundles: Path): Path {
    val files = FileSystem.SYSTEM
    val app = context.packageManager.getPackageInfo(context.packageName, 0)
    val installed = bundles / "${app.longVersionCode}-${app.lastUpdateTime}"
    if (files.exists(installed)) return installed
    files.deleteRecursively(bundles)
    val staged = bundles / "staged"
    for (name in context.assets.below(ASSET_FOLDER)) {
        val target = staged / name.removePrefix("$ASSET_FOLDER/")
        files.createDirectories(checkNotNull(target.parent))
        target.toFile().outputStream().use { output ->
            context.assets.open(name).use { it.copyTo(output) }
            output.fd.sync()
        }
    }
    files.atomicMove(staged, installed)
    return installed
}

private fun AssetManager.below(folder: String): List<String> =
    list(folder).orEmpty().flatMap { below("$folder/$it").ifEmpty { listOf("$folder/$it") } }
