package dev.handset.ui.parts

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.padding
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Close
import androidx.compose.material3.Snackbar
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalUriHandler
import androidx.compose.ui.platform.UriHandler
import androidx.compose.ui.unit.dp
import dev.handset.ui.Res
import dev.handset.ui.dismiss
import dev.handset.ui.state.AppHolder
import org.jetbrains.compose.resources.stringResource

/** Goes around each surface of the app, so that its links open only through [app], and its failures are seen. */
@Composable
internal fun Guarded(app: AppHolder, modifier: Modifier = Modifier, content: @Composable () -> Unit) = Box(modifier) {
    CompositionLocalProvider(LocalUriHandler provides remember(app) { WebLinks(app) }, content)
    app.work.problem.collectAsState().value?.let { problem ->
        val dismiss: @Composable () -> Unit = {
            IconAction(Icons.Outlined.Close, stringResource(Res.string.dismiss), onClick = app.work::dismiss)
        }
        Snackbar(Modifier.padding(12.dp, 60.dp), dismissAction = dismiss) { Text(problem) }
    }
}

private class WebLinks(private val app: AppHolder) : UriHandler {
    override fun openUri(uri: String) {
        app.openLink(uri)
    }
}
