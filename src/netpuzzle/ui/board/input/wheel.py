"""The wheel zooms or pans a board in the same way on every screen."""

from netpuzzle.ui.board.geometry.camera import Camera
from netpuzzle.ui.kit.events import Wheel

ZOOM_A_NOTCH = 1.2
PAN_A_NOTCH = 40  # layout units


def follow_wheel(camera: Camera, wheel: Wheel, zooms: bool) -> None:
    """Zoom or pan, as `zooms` says. With Ctrl held, the wheel always zooms."""
    if wheel.ctrl or zooms:
        camera.zoom(ZOOM_A_NOTCH**wheel.notches, wheel.at)
    else:
        stride = PAN_A_NOTCH * camera.scale
        camera.pan(wheel.sideways * stride, -wheel.notches * stride)
