package dev.handset.android.app

import android.content.Intent
import androidx.activity.result.contract.ActivityResultContracts
import dev.handset.android.device.isAllowed
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch

/** Shows Android's dialog for [names]. Where there is none, or Android has stopped showing it, opens [page]. */
fun HandsetApplication.askFor(names: List<String>, page: Intent) {
    scope.launch(Dispatchers.Main) {
        val activity = front.activity.value
        fun wasRefusedOnce() = names.any { activity?.shouldShowRequestPermissionRationale(it) == true }
        val hadRefused = wasRefusedOnce()
        if (names.isNotEmpty()) front.ask(ActivityResultContracts.RequestMultiplePermissions(), names.toTypedArray())
        if (names.none(::isAllowed) && !hadRefused && !wasRefusedOnce()) {
            startActivity(page.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK))
        }
    }
}
