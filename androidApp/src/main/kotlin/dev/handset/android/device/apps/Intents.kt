package dev.handset.android.device.apps

import android.content.ClipData
import android.content.Context
import android.content.Intent
import android.net.Uri
import androidx.core.content.FileProvider
import androidx.core.net.toUri
import dev.handset.android.device.files.realPathOf
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.booleanOrNull
import kotlinx.serialization.json.double
import kotlinx.serialization.json.intOrNull
import kotlinx.serialization.json.longOrNull
import dev.handset.device.Intent as PlainIntent

/** Null if it is to open an app that has no icon. */
internal fun Context.intentOf(plain: PlainIntent): Intent? {
    val app = plain.packageName
    val intent = when {
        plain.action == PlainIntent.MAIN && app != null -> packageManager.getLaunchIntentForPackage(app) ?: return null
        else -> Intent(plain.action).setPackage(app)
    }
    val files = plain.files.map { FileProvider.getUriForFile(this, "$packageName.files", realPathOf(it).toFile()) }
    intent.setDataAndType(plain.data?.toUri(), plain.mimeType ?: commonType(files.map(contentResolver::getType)))
    plain.extras.forEach { (name, value) -> intent.put(name, value) }
    if (plain.startsAnew) intent.addFlags(Intent.FLAG_ACTIVITY_CLEAR_TASK)
    if (files.isNotEmpty()) intent.attach(files)
    return intent
}

/** Android does not convert extras: an app that reads an Int gets nothing from a Long. */
private fun Intent.put(name: String, value: JsonPrimitive) {
    when (val typed = value.takeUnless { it.isString }?.run { booleanOrNull ?: intOrNull ?: longOrNull ?: double }) {
        is Boolean -> putExtra(name, typed)
        is Int -> putExtra(name, typed)
        is Long -> putExtra(name, typed)
        is Double -> putExtra(name, typed)
        else -> putExtra(name, value.content)
    }
}

/** Apps read the extra, while Android grants what is in the clip. */
private fun Intent.attach(files: List<Uri>) {
    when (action) {
        Intent.ACTION_SEND_MULTIPLE -> putParcelableArrayListExtra(Intent.EXTRA_STREAM, ArrayList(files))
        else -> putExtra(Intent.EXTRA_STREAM, files.first())
    }
    clipData = ClipData.newRawUri("", files.first()).apply { files.drop(1).forEach { addItem(ClipData.Item(it)) } }
    addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
}

private fun commonType(types: List<String?>): String? = types.map { it ?: "*/*" }.reduceOrNull { one, other ->
    when {
        one == other -> one
        one.substringBefore('/') == other.substringBefore('/') -> "${one.substringBefore('/')}/*"
        else -> "*/*"
    }
}
