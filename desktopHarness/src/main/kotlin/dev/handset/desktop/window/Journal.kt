package dev.handset.desktop.window

import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.runtime.Composable
import dev.handset.schema.textAt
import dev.handset.ui.parts.CHART
import dev.handset.ui.parts.Empty
import dev.handset.ui.parts.Line

@Composable
internal fun Journal(simulator: Simulator) {
    val effects = watching { simulator.phone.effects }.orEmpty()
    if (effects.isEmpty()) return Empty(CHART, "No effects yet", "Everything that the phone does is listed here.")
    LazyColumn {
        items(effects.size, key = { effects.lastIndex - it }) { fromEnd ->
            val effect = effects[effects.lastIndex - fromEnd]
            Line(effect.textAt("kind").orEmpty(), (effect - "kind").entries.joinToString { "${it.key}: ${it.value}" })
        }
    }
}
