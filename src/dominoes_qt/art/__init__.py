"""Paints the tiles and the cloth, once each, for QML to move about as pictures. QML chooses the colours."""
