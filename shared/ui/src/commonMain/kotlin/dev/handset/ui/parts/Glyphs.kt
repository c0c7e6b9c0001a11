package dev.handset.ui.parts

import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.graphics.vector.addPathNodes
import androidx.compose.ui.unit.dp

private fun glyph(path: String) = ImageVector.Builder("", 24.dp, 24.dp, 24f, 24f).addPath(
    pathData = addPathNodes(path),
    stroke = SolidColor(Color.Black),
    strokeLineWidth = 2f,
    strokeLineCap = StrokeCap.Round,
    strokeLineJoin = StrokeJoin.Round,
).build()

val COPY = glyph("M9 9h11v11H9z M5 15H4V4h11v1")
val ARROW_UP = glyph("M12 19V5 M6 11l6-6 6 6")
val BOLT = glyph("M13 3L5 14h6l-1 7 8-11h-6z")
val HANDSET = glyph("M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z M11 17.500h2")
val RECEIPT = glyph("M6 3h12v18l-3-2-3 2-3-2-3 2z M9.500 8h5 M9.500 12h5")
val CLOCK = glyph("M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z M12 7v5l3 2")
val CHART = glyph("M6 19v-6 M12 19V5 M18 19v-9")
