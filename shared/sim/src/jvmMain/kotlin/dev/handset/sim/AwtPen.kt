package dev.handset.sim

import dev.handset.device.Bounds
import dev.handset.device.Capture
import dev.handset.device.Point
import dev.handset.sim.screen.Appearance
import dev.handset.sim.screen.paint
import okio.Buffer
import okio.Path
import java.awt.BasicStroke
import java.awt.Color
import java.awt.Font
import java.awt.Graphics2D
import java.awt.RenderingHints
import java.awt.font.LineBreakMeasurer
import java.awt.font.TextAttribute
import java.awt.geom.Path2D
import java.awt.image.BufferedImage
import java.text.AttributedString
import javax.imageio.ImageIO

internal actual fun picture(width: Int, height: Int, shrink: Int, draw: Pen.() -> Unit): Capture.Picture {
    val image = image(width, height, shrink, draw)
    val png = Buffer().also { ImageIO.write(image, "png", it.outputStream()) }
    return Capture.Picture("image/png", png.readByteString(), image.width, image.height)
}

/** For a live view, which has no use for a PNG. */
fun imageOf(shown: Appearance): BufferedImage = image(shown.tree.width, shown.tree.height, shrink = 1) { paint(shown) }

private fun image(width: Int, height: Int, shrink: Int, draw: Pen.() -> Unit): BufferedImage {
    val image = BufferedImage(width / shrink, height / shrink, BufferedImage.TYPE_INT_RGB)
    val graphics = image.createGraphics()
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON)
    graphics.color = Color.WHITE
    graphics.fillRect(0, 0, image.width, image.height)
    graphics.scale(1.0 / shrink, 1.0 / shrink)
    graphics.stroke = BasicStroke(Pen.STROKE)
    AwtPen(graphics).draw()
    graphics.dispose()
    return image
}

private class AwtPen(private val graphics: Graphics2D) : Pen {
    override val lineHeight get() = graphics.fontMetrics.height
    override val ascent get() = graphics.fontMetrics.ascent

    override fun letter(lettering: Lettering) {
        val family = if (lettering.isMonospaced) Font.MONOSPACED else Font.SANS_SERIF
        graphics.font = Font(family, if (lettering.isBold) Font.BOLD else Font.PLAIN, lettering.size)
    }

    override fun fill(area: Bounds, color: Int, radius: Int) = with(area) {
        graphics.color = Color(color)
        if (radius == 0) {
            graphics.fillRect(left, top, width, height)
        } else {
            graphics.fillRoundRect(left, top, width, height, 2 * radius, 2 * radius)
        }
    }

    override fun outline(area: Bounds, color: Int, radius: Int) {
        graphics.color = Color(color)
        graphics.drawRoundRect(area.left, area.top, area.width, area.height, 2 * radius, 2 * radius)
    }

    override fun trace(points: List<Pair<Float, Float>>, color: Int, stroke: Float?) {
        val path = Path2D.Float()
        points.forEachIndexed { index, (x, y) -> if (index == 0) path.moveTo(x, y) else path.lineTo(x, y) }
        val line = stroke?.let { BasicStroke(it, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND) }
        graphics.color = Color(color)
        graphics.fill(line?.createStrokedShape(path) ?: path)
    }

    override fun darken(area: Bounds, opacity: Int) {
        graphics.color = Color(0, 0, 0, opacity)
        graphics.fillRect(area.left, area.top, area.width, area.height)
    }

    override fun within(area: Bounds, draw: () -> Unit) {
        val before = graphics.clip
        graphics.clipRect(area.left, area.top, area.width, area.height)
        draw()
        graphics.clip = before
    }

    override fun spinner(area: Bounds, color: Int) {
        graphics.color = Color(color)
        graphics.drawArc(area.left, area.top, area.width, area.height, 0, 270)
    }

    override fun photo(file: Path, width: Int): Boolean {
        // The readers throw whatever a damaged file leads them to.
        val photo = runCatching { ImageIO.read(file.toFile()) }.getOrNull() ?: return false
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR)
        return graphics.drawImage(photo, 0, 0, width, photo.height * width / photo.width, null)
    }

    override fun widthOf(text: String) = graphics.fontMetrics.stringWidth(text)

    override fun wrap(line: String, width: Int): List<String> {
        val styled = AttributedString(line, mapOf(TextAttribute.FONT to graphics.font))
        val measurer = LineBreakMeasurer(styled.iterator, graphics.fontRenderContext)
        val ends = generateSequence { measurer.nextLayout(width.toFloat())?.let { measurer.position } }
        return (sequenceOf(0) + ends).zipWithNext(line::substring).toList()
    }

    override fun write(line: String, baseline: Point, color: Int, within: Bounds) = within(within) {
        graphics.color = Color(color)
        graphics.drawString(line, baseline.x, baseline.y)
    }
}
