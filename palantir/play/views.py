from django.http import HttpResponse


def party(request, **kw):
    return HttpResponse("")


fight = sheet = bag = party
