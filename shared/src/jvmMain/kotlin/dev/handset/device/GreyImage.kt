package dev.handset.device

import java.awt.image.BufferedImage

fun BufferedImage.toGrey() =
    GreyPicture.of(PictureSize(width, height)) { row, colours -> getRGB(0, row, width, 1, colours, 0, width) }
