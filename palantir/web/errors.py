"""Pages for a request that is turned away. Each says what happened, and offers a way on."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from palantir.web.requests import local_address


def turn_away(request: HttpRequest, why: str, status: int, **context: object) -> HttpResponse:
    context["back"] = local_address(request, request.headers.get("Referer"))
    return render(request, f"errors/{why}.html", context, status=status)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return turn_away(request, "stale_page", HTTPStatus.FORBIDDEN)


def explain_buttons(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware. A tab that is opened again on a button's address would otherwise be blank."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "GET" and response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            response.content = turn_away(request, "not_a_page", response.status_code).content
        return response

    return middleware
