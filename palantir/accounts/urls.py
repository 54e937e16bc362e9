from django.urls import path
from django.views.i18n import set_language

from palantir.accounts import views

urlpatterns = [
    path("account", views.account, name="account"),
    path("sign-in", views.sign_in, name="sign_in"),
    path("sign-out", views.sign_out, name="sign_out"),
    path("language", set_language, name="set_language"),
]
