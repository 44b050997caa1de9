10 rem safe: guess four digits, all different
20 print "{clr}{rvon}{yel} crack the safe {rvof}{lblu}"
30 print "{down}* is a digit in its right place,"
40 print "+ is one that belongs elsewhere.{down}"
50 gosub 300
60 for t=1 to 10
70 print "try";t;:input g$
80 if len(g$)<>4 then print "four digits, please.":goto 70
90 gosub 400
100 print tab(7);"{lgrn}";left$("****",b);"{yel}";left$("++++",c);"{lblu}"
110 if b=4 then 150
120 next t
130 print "{down}the alarm rings. it was ";s$;"."
140 goto 160
150 print "{down}{wht}click! open in";t;"tries.{lblu}"
160 input "another safe (y/n)";a$
170 if left$(a$,1)="y" then 20
180 end
300 rem choose the code
310 s$=""
320 d$=chr$(48+int(rnd(1)*10))
330 for i=1 to 4:if mid$(s$,i,1)=d$ then 320
340 next i
350 s$=s$+d$:if len(s$)<4 then 320
360 return
400 rem score the guess
410 b=0:c=0
420 for i=1 to 4
430 d$=mid$(s$,i,1)
440 if mid$(g$,i,1)=d$ then b=b+1:goto 480
450 for j=1 to 4
460 if mid$(g$,j,1)=d$ then c=c+1:goto 480
470 next j
480 next i
490 return
